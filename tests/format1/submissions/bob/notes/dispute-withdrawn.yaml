format: 1
kind: withdrawal
about: submissions/bob/disputes/leak.yaml
statement: A fixture.

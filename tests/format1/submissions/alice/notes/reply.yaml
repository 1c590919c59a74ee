format: 1
kind: reply
about: submissions/bob/disputes/rerun.yaml
statement: A fixture.

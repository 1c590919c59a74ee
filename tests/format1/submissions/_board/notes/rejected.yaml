format: 1
kind: rejected
about: submissions/bob/disputes/rerun.yaml
statement: A fixture.

format: 1
kind: upheld
about: submissions/bob/disputes/erratum.yaml
statement: A fixture.

format: 1
kind: upheld
about: submissions/alice/disputes/misdescribed.yaml
statement: A fixture.

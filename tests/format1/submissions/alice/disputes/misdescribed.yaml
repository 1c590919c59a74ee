format: 1
about: submissions/bob/runs/refuted
ground: misdescribed
statement: A fixture.

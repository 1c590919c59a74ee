format: 1
about: submissions/alice/runs/overlap
ground: key-leak
statement: A fixture.

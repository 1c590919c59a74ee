format: 1
kind: removal
about: submissions/bob/runs/spam
statement: A fixture.

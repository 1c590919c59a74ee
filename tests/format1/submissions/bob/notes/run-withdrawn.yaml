format: 1
kind: withdrawal
about: submissions/bob/runs/withdrawn
statement: A fixture.

format: 1
about: submissions/alice/runs/overlap
ground: rerun-differs
statement: A fixture.
evidence: submissions/bob/runs/again

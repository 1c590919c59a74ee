"""The pull-request gate. Read `judge` first: it puts the other modules in order."""

"""The six checks, one file each. They work on bytes and records, never on paths."""

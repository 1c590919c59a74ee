"""The board's own reference systems."""

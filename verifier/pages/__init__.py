"""A board, rendered as static files."""

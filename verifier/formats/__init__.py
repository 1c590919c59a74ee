"""Typed records, readers, writers, digests and limits. All parsing is here."""

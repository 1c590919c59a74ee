"""Metrics, intervals and paired tests, as pure functions."""

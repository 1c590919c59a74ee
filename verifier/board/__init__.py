"""Verification of a board's runs, standings, trust, disputes and the pull-request gate."""

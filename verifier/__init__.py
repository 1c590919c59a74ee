"""memboard: a leaderboard for memory systems on which anyone can recompute every number."""

__version__ = "0.1.0"

"""Public data sets and generated worlds, turned into manifests. No network."""

"""A board's files, from a folder or from git blobs, and the manifest cache."""

"""Talking to a system: the protocol, its process and environment, MCP and the model gateway."""

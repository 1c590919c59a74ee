"""How a system does, why it loses, and whether two differ: eval, system check, explain and compare."""

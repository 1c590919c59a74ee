"""The commands. They parse arguments and print; the logic is in the other parts."""

"""Loads a project, and decides the order in which its specs are built (PROJECT-1 to 14)."""

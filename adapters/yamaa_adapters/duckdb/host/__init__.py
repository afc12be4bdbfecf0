"""Runs a project's Python functions: imports them, runs their tests and verifies their lock."""

"""Turns run records into reports and release notes, and explains cases and rules."""

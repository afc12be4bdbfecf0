"""Checks a user's own study: `compare`, `qc`, mapping specs and their reports."""

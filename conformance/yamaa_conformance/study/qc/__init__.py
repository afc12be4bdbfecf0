"""Derives a study's specs on several engines, and compares the results with production."""

"""Measures the catalogue with mechanical mutants of the DuckDB engine."""

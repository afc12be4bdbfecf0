"""Measures the catalogue with mechanical mutants of the DuckDB engine (docs/mutation.md)."""

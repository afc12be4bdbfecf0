"""Benchmarks of speed and memory. Each measures a comparable tool in the same run."""

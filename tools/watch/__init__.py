"""Runs the catalogue and yamaa's own benchmarks on a release of yamaa (docs/releases.md).

The noxfile imports `request` and `upstream`, so they use no library that nox lacks.
"""

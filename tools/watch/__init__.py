"""Runs the catalogue and yamaa's own benchmarks on a release of yamaa.

The noxfile imports `request` and `upstream`, so they use no library that nox lacks.
"""

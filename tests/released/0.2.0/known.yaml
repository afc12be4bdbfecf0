format: 1
adapter: duckdb
version: 0.2.0
failures:
- case: differs
  fails_with: value (fef503bc7cda)
  reason: The expected weight is wrong on purpose.
  finding: wrong-weight
findings:
  wrong-weight:
    severity: wrong value
    summary: The weight is not the expected one.

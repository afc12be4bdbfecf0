# These follow from the R package's documents, and from its wrapping the same engine as Python's.
# They have not been seen on the package itself.
format: 1
adapter: r
version: 0.6.2
shares: python.yaml
failures:
  - case: values/integers-keep-all-64-bits
    fails_with: &refusal host-refusal (e0c5e1233564)
    reason: &beyond-r >-
      R has no 64-bit integer. The package saves an int beyond 2^53 exactly, but refuses to hand
      the table to R.
    finding: r-large-int
  - case: values/int-and-float-compare-exactly
    fails_with: *refusal
    reason: *beyond-r
    finding: r-large-int
  - case: dataset-json/number-beyond-a-double-is-missing
    fails_with: *refusal
    reason: *beyond-r
    finding: r-large-int
  - case: dataset-json/numbers-are-read-as-written
    fails_with: *refusal
    reason: *beyond-r
    finding: r-large-int
  - case: parquet/signed-integers-of-any-width-read-as-int
    fails_with: *refusal
    reason: *beyond-r
    finding: r-large-int
  - case: parquet/writes-numbers-with-every-bit
    fails_with: *refusal
    reason: *beyond-r
    finding: r-large-int
  - case: transport/written-json-reads-back-as-its-table
    fails_with: *refusal
    reason: *beyond-r
    finding: r-large-int
findings:
  r-large-int:
    severity: limit
    summary: >-
      The R package saves an int beyond 2^53 exactly, but refuses to hand the table to R, which has
      no such type. This follows from the package's documents, and has not been seen in a run.

format: 1
title: A fixed-width input drops its mark, its skipped lines and its final blank lines
rules: [CSV-18, CSV-10, CSV-11, INPUT-3]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  After the declared byte-order mark, three lines are dropped whatever they hold, although two are
  too short for a record. Line ends may be CRLF. The ordinal counts only the records.

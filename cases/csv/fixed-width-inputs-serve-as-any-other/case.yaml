format: 1
title: Fixed-width inputs drive rows, and are joined, filtered and reduced, even when empty
rules: [CSV-18, LOOKUP-1, FORMULA-24]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  The template keeps the two subjects of arm A. The last record of EX has no line end. DS has no
  bytes, and AE has fewer lines than it skips, so neither holds a record, and what is read from them
  is missing.

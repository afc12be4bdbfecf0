format: 1
title: Where missing values are dots, no written text may be a dot
rules: [CSV-17]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  The note of record 3 is a dot, which a reader would take for a missing value.

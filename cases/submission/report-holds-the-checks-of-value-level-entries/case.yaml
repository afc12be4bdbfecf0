format: 1
title: The report has one check that no row has two entries, and one that each entry has a row
rules: [SUB-13, CHECK-23, CHECK-24]
profile: submission
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  The entry selects the one row, so both checks hold. The second counts the dataset as one unit.

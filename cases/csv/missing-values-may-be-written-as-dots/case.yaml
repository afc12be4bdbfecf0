format: 1
title: With `output.missing`, a missing value of any type is a bare dot
rules: [CSV-17, CSV-4, CSV-7]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  The columns keep their types, so DV still gets its two decimals and a missing DV still sorts
  first. The empty string keeps its quotes. Text that only contains a dot is no collision, and
  neither is the dot in RAWNOTE, which is not written.

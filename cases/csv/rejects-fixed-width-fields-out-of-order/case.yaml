format: 1
title: Fixed-width fields are listed in the order of their positions
rules: [CSV-18]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  The fields do not overlap, but the second lies before the first.

format: 1
title: An input may not link a producer that writes dots for missing values
rules: [CSV-17, INPUT-10]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  No reader takes a dot for a missing value, so the link is refused although the saved file holds
  none.

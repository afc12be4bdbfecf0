format: 1
title: A fixed-width input must declare its byte-order mark
rules: [CSV-18, CSV-10]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  The mark is neither skipped nor counted as the first position.

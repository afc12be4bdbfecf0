format: 1
title: A time has no collected precision
rules: [VALUE-16, TIME-1]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  precision reads text or a value of its declared type, and PCTM is a time.

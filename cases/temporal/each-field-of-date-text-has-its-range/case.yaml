format: 1
title: Conversion and precision hold each field of a text to its range
rules: [VALUE-15, TIME-7, TIME-13]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  The texts lie on both sides of the range of each field. A date or datetime column needs its whole
  form, and precision reads up to the first unknown field. Neither takes a zone or a fraction.

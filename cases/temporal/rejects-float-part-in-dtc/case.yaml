format: 1
title: A part of dtc is text or an integer, never a float
rules: [TIME-19, TIME-1]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
check: refuses
explanation: >-
  YEAR is typed float, and is refused although its value is whole.

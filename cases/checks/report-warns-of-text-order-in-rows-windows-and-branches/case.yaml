format: 1
title: A template's filter, a case and a window report text order where a row asks
rules: [CHECK-27]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  The template's filter meets 2025 with each date, and the least is 2025-01. The second branch of
  the case is reached only by the two serious events, so of its pairs it reports 2025-03 and not
  2025-01. Only 01-102 reads the window, so its filter reports that partition alone, both rows of
  it. The order of the window reports nothing.
informative: >-
  CHECK-27 decides these warnings, but prints the path only of an intermediate's filter and order.

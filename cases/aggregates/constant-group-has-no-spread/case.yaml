format: 1
title: Equal values have that value as their mean, and a variance of exactly 0
rules: [FORMULA-19, FORMULA-24]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  The ordered sums would give the means 4.1000000000000005 and 0.09999999999999999. SUM keeps its
  error. The missing value of 01-102 does not count. Only the last value of 01-103 differs, so its
  deviations are -1, -1, -1 and 3.

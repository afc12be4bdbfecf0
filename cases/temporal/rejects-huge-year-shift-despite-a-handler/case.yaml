format: 1
title: No handler answers a shift by years that leaves the calendar
rules: [TIME-14]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  The amount is the largest int, so twelve times it does not even fit 64 bits. The result lies past
  the year 9999, and `unconvertible` answers only the conversion of a finished result.

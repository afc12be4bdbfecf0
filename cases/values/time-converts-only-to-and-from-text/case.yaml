format: 1
title: No number, date or datetime converts to or from a time
rules: [VALUE-3, VALUE-18, VALUE-24]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  Every conversion here is a `fail` cell of VALUE-3's table, so each present value gets its column's
  `unconvertible`. Missing values are not converted.

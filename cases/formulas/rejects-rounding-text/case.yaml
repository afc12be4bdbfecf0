format: 1
title: round_half_away_from_zero takes a number only
rules: [FORMULA-16, VALUE-2]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
check: refuses
explanation: >-
  The source is a str column, and an operation never converts its input.

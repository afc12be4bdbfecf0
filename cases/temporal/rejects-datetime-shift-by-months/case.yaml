format: 1
title: A datetime moves only by elapsed units
rules: [TIME-14]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  A month has no fixed number of seconds, so it is a unit for dates alone.

format: 1
title: precision with type date does not take a datetime
rules: [TIME-7, TIME-1]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
check: refuses
explanation: >-
  Text with a time is capped at day, but a datetime value is of the wrong type.

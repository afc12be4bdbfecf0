format: 1
title: A duration with a fraction is a duration too, and no date
rules: [TIME-13]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  PT1.5H is an hour and a half.

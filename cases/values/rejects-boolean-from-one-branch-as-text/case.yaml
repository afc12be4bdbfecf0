format: 1
title: A Boolean does not become text, even if only one branch gives it
rules: [VALUE-3, VALUE-24]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  The case may give text, so it is valid. The second subject takes the Boolean.

format: 1
title: base must name a declared input
rules: [ROW-8]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  No input is named DM.

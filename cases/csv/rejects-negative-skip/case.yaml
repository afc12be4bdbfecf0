format: 1
title: A fixed-width input skips zero lines or more
rules: [CSV-18]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  `skip` is -1.

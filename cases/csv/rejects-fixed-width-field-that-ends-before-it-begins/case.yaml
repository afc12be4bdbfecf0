format: 1
title: A fixed-width field's last position is not before its first
rules: [CSV-18]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  HEIGHT is written 7-5.

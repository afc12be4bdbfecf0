format: 1
title: to_time does not read text
rules: [TIME-23, TIME-1]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  AESTDTC is a str, although it spells a complete datetime.

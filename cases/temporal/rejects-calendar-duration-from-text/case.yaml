format: 1
title: calendar_duration does not read text
rules: [TIME-24, TIME-1]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  MHSTDTC is a str, although it spells a complete date.

format: 1
title: to_epoch_day does not parse text
rules: [TIME-3, TIME-1]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
check: refuses
explanation: >-
  BRTHDTC holds a complete date, but as text. It must become a date first.

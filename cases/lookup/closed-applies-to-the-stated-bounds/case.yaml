format: 1
title: "`closed` applies to each stated bound, and a missing bound or value never matches"
rules: [LOOKUP-9]
profile: core
releases: ">=0.7"
expected_from: rules
lifecycle: draft
explanation: >-
  Each sum adds the codes of the matching windows: 1 is days 1 to 8, 10 is the single day 8, 100 is
  reversed (9 to 7), and 1000 starts on day 1 and has no end. On day 8, `both` finds 1 and 10,
  `left` none, and `right` only 1. With only `lower` stated, `right` needs a start before the day (1
  and 1000) and `left` one on or before it (also 10). With only `upper`, `left` needs an end after
  the day, which none has on day 8; on day 1, windows 1, 10 and 100 have. 01-102 has no day, so it
  matches nothing.

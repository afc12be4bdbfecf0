format: 1
title: A lookup may bound its range by a field that it derives from the current record
rules: [LOOKUP-9, LOOKUP-15]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  Each visit opens at its planned day plus the subject's delay. Day 10 has passed day 8 but not day
  13.

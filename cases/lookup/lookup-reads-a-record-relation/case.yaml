format: 1
title: A lookup reads an intermediate without a key as it reads an input
rules: [LOOKUP-3]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  DOSES drives no rows. It holds the doses of days 1 and 8, so the last of 01-101 is 70 mg, and
  01-102 has none.

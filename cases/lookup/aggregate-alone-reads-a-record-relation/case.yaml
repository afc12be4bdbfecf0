format: 1
title: An intermediate that only aggregates read needs no key
rules: [LOOKUP-3, LOOKUP-18, LOOKUP-22]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  The doses of 01-101 are 50 and 70 mg. One lies before day 8, and their halves sum to 60. The
  record of day 15 is not in the relation, and 01-102 has none.

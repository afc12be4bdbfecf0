format: 1
title: A counted relation is looked up and reduced by a key of the reader
rules: [LOOKUP-29, LOOKUP-3, LOOKUP-18]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  Two doses a week give 01-101 four doses of 50 and two of 75, so 6 doses and 350 in all. The last
  is on day 15 + 3. 01-102 has a count of zero, and so no record.

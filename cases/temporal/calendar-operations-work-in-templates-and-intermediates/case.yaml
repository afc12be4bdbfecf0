format: 1
title: The operations on times and months work in a row template, an intermediate and a case
rules: [TIME-23, TIME-24, TIME-14, TIME-8, TIME-19, TIME-21, LOOKUP-15, EXPR-7]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  The intermediate keeps only doses from noon on, so 01-101's first is that of January 31, and
  01-102 has none. The template moves each visit on by a month, to the last second of that day, and
  writes its length of 1.1 or 0.25 hours. SINCE is the time from that dose to the visit: January 31
  to March 1 is a month and a day. The other branch of the case writes the onset with a placeholder.
  01-101 does not take that branch, so its day 32 is never read.

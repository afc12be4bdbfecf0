format: 1
title: A lookup of SELF tells the donor's columns from the row's by the output domain
rules: [LOOKUP-8, LOOKUP-7, LOOKUP-2]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  The bare AVISITN is the donor's, and ADQS.AVISITN the row's. The endpoint template derives visit
  99 before it reads the lookup, and carries 21 and 30 forward. PREVAL reads the same lookup for
  every row: the last value of an earlier visit.

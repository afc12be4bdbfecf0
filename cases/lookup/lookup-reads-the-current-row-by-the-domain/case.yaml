format: 1
title: A lookup's filter and derivations read the row's columns by the output domain
rules: [LOOKUP-8, LOOKUP-15, NAME-3]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  The bare AGE is the donor's, and ADSL.AGE the row's. The ages span 40 years. 01-102 is 10 years
  from 01-101, and 01-103 is 5 from 01-104. The other two have a score, so the filter leaves them no
  donor. Only the lookup reads AGERANGE and SCORE, which must not be pruned.

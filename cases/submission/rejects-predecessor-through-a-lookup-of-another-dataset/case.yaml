format: 1
title: A Predecessor column copies through no lookup of another dataset
rules: [SUB-20]
profile: submission
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  The origin names DM.AGE, and SUBJ is a lookup of ADSL.

format: 1
title: A lookup that answers absence with a value makes no Predecessor copy
rules: [SUB-20]
profile: submission
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  A subject without a record would get the age 0, which ADSL does not store.

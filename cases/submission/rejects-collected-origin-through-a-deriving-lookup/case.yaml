format: 1
title: A read through a lookup that derives fields is not Collected
rules: [SUB-19]
profile: submission
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  LAST declares derivations, so it is no plain lookup.

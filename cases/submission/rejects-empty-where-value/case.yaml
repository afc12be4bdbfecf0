format: 1
title: From 0.9, an empty where value makes a validated where clause invalid
rules: [SUB-12]
profile: submission
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  The entry lists the empty text, which only reproduced metadata may do.

format: 1
title: A column of an ADaM dataset must declare mandatory
rules: [SUB-10]
profile: submission
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  ADY has a core, from which ADaM derives nothing.

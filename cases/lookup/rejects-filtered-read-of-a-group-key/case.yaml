format: 1
title: A grouped row's key has no records to filter, so absent cannot answer for it
rules: [LOOKUP-8, NAME-4]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  In a grouped template, SU.SUCAT is the group's key and not a field of its records. LOOKUP-8
  refuses a filter on it.

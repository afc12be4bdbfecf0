format: 1
title: A template without group_by has no records for an aggregate to reduce
rules: [LOOKUP-18, LOOKUP-19]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  An aggregate in a row template reduces the group that builds the row, and this template has no
  `group_by`.

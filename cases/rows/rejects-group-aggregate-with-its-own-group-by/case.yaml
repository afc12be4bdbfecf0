format: 1
title: An aggregate in a grouped template takes the template's group, and no other
rules: [LOOKUP-18, LOOKUP-19]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  The aggregate declares a group_by of its own.

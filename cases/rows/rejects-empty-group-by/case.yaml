format: 1
title: A template's group_by names at least one variable
rules: [ROW-4]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  The list is empty.

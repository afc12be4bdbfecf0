format: 1
title: A column may not list one origin twice
rules: [SUB-14]
profile: submission
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  Both origins have the same type and source.

format: 1
title: A project has at most one parent
rules: [PROJECT-16]
profile: project
releases: ">=0.7"
expected_from: rules
lifecycle: draft
explanation: >-
  The parent is written as a list.

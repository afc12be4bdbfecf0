format: 1
title: proper needs at least one delimiter
rules: [TEXT-5]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  The declared list is empty.

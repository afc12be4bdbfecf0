format: 1
title: 4,097 namespace declarations in scope exceed the limit
rules: [ODM-1]
profile: odm
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  The root declares two, and a vendor element 4,095.

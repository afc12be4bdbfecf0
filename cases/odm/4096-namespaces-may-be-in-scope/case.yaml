format: 1
title: 4,096 namespace declarations may be in scope
rules: [ODM-1]
profile: odm
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  The root declares two, and a vendor element 4,094.

format: 1
title: Two groups in a row may not have one name
rules: [TEXT-6]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  ECMA-262 refuses a name that two groups of one alternative have.

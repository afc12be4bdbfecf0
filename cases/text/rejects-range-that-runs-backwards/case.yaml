format: 1
title: A range in a class may not run backwards
rules: [TEXT-6]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  ECMA-262 refuses [9-0].

format: 1
title: SELF has no donor after a template that built no row
rules: [LOOKUP-7, LOOKUP-24]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  The first template completes without a row. The second may read SELF all the same, and each
  subject takes the `absent` value 0, plus 1.

format: 1
title: A pivot of derived fields serves a donor derivation, a template's filter and a `case`
rules: [LOOKUP-28, LOOKUP-15, LOOKUP-16, LOOKUP-5]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  SETTING has no key, and pivots a name in upper case and a value converted to an int: AGEMIN is 18,
  AGEMAX 65 and ELDERLY 60. The driver derives the years above the minimum. The template drops the
  subject aged 66, and the `case` marks the one aged 60.

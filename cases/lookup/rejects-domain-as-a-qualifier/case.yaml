format: 1
title: A lookup cannot read the row's columns by the output domain, before 0.9
rules: [LOOKUP-8, LOOKUP-15]
profile: core
releases: ">=0.6.2,<0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  ADSL is no input and no intermediate, so ADSL.AGE names nothing.

format: 1
title: An aggregate's filter cannot read its derivations, before 0.9
rules: [LOOKUP-22, LOOKUP-8]
profile: core
releases: ">=0.6.2,<0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  The filter reads only the record's qualified fields, so RESULT names nothing there.

format: 1
title: Text that is not hh:mm or hh:mm:ss does not convert to a time
rules: [VALUE-3, VALUE-15]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  8:30 in the second record lacks its leading zero, and ATM has no handler.

format: 1
title: A time one second from an allowed time is not allowed
rules: [CHECK-6, VALUE-15]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  01-103 was dosed at 20:00:01, and the list has only 08:00:00 and 20:00:00.

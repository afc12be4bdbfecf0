format: 1
title: A float amount is scaled to seconds once, and the shortest digits of that product are split
rules: [TIME-21]
profile: core
releases: ">=0.6.2,<0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  The float nearest a third, times 3600, is exactly 1200, so it is PT20M. 1.1 times 3600 is
  3960.0000000000005 as a float, and those digits are kept, not rounded. 60.1 seconds split as a
  decimal into 1 minute and 0.1 second, and a tiny amount takes no exponent.

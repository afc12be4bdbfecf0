format: 1
title: The window for near ties is measured from the stored double, and does not grow with it
rules: [FORMULA-16]
profile: core
releases: ">=0.6.2,<0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  At two places the window is 1.49e-10 wide. 12345678.905 is stored 6.7e-10 below its tie and goes
  down, although multiplying it by 100 gives an exact half. 1234.135 is stored inside the window,
  and 1234567890.125 is an exact tie.

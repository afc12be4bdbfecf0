format: 1
title: Before 0.9, a large tie that is stored too low is written rounded down
rules: [CSV-9, TEXT-15, FORMULA-16]
profile: core
releases: ">=0.6.2,<0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  At two places the window is 1.49e-10 wide. 8753033.315 is stored 5.2e-10 below its tie, so
  output.decimals, the rounding verb and str_decimal all round it down. 2.675 is stored inside the
  window.

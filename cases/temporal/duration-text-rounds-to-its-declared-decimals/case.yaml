format: 1
title: decimals sets the places to which duration_text rounds the seconds
rules: [TIME-21, FORMULA-16]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  With no places, 90.5 seconds round away from zero in either direction, and half a second short of
  a day becomes a day. At two places trailing zeros are dropped, and 2.675 is a near tie that rounds
  up. At 13 places 1.1 hours show the error of their float, while 1.5 hours are exact. An int has
  nothing to round.

format: 1
title: Beside an unknown month, a day lies from 01 to 31
rules: [TIME-7, TIME-13]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  The valid texts are known to their year. Days 00 and 39 are invalid.

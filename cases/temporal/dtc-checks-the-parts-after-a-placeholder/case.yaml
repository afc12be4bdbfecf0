format: 1
title: A part after a placeholder still needs its width and range
rules: [TIME-19, TIME-7]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  Without a month the day may be up to 31, and in February of an unknown year up to 29. 2025 has no
  February 29, no year has a month 13, and the text 5 is too short. A collected hyphen is not a
  missing part, and not two digits either.

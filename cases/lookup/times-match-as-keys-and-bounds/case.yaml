format: 1
title: A lookup matches times by value, as a key and between bounds
rules: [LOOKUP-5, LOOKUP-9, VALUE-21]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  08:00 and 08:00:00 are one time, so 01-101 finds its time point. The shifts' bounds are included:
  13:59:59 is still the day shift, and 14:00 the evening shift. 05:00 lies in no shift, and a
  missing time matches nothing.

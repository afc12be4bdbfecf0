format: 1
title: A body's time is not rounded to a whole second
rules: [FUNC-9, VALUE-14]
profile: project
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  This body waits for only half of the gap's seconds. Its tests have no seconds and pass, but
  SOONTM's gap of one second gives a time of 08:30:15.5.

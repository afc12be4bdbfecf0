format: 1
title: A time compares only with a time
rules: [FORMULA-5, VALUE-19]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  PCTM is a time and PCDTM a datetime, although both show 08:30.

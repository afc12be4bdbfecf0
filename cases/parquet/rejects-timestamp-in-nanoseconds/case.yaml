format: 1
title: Before 0.7, a timestamp may not count nanoseconds
rules: [PARQUET-7]
profile: parquet
releases: ">=0.6.2,<0.7"
expected_from: rules
lifecycle: draft
explanation: >-
  TRTSDTM is a whole second in no zone, but counts nanoseconds. The 0.7.0 release notes list reading
  it as new.

format: 1
title: A SEND dataset writes no column of type time
rules: [SUB-27]
profile: submission
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  RFSTTM has the column type `time`, which would show seconds whether or not they were collected.
  SEND carries it as `str`.

format: 1
title: An SDTM spec may derive an internal time column
rules: [SUB-27, SUB-26, VALUE-17]
profile: submission
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  CLOCK is a time, but is not in `output.columns`. RFSTTM is its text, which has the form that the
  data type `time` demands.

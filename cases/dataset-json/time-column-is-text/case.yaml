format: 1
title: The dataType time supplies text before 0.9
rules: [DSJSON-2, DSJSON-3]
profile: dataset-json
releases: ">=0.6.2,<0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  RANDTM is a str, so it keeps its spelling, even with a fraction, and compares with text.

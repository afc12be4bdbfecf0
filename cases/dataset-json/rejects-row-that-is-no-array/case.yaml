format: 1
title: Each row is an array
rules: [DSJSON-4, DSJSON-5]
profile: dataset-json
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  The row is a text of two characters, and not an array of two values.

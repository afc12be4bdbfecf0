format: 1
title: A counted relation over an empty input is empty
rules: [LOOKUP-29]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  EX has a header and no record, so no count is read.

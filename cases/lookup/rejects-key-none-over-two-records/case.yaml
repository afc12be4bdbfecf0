format: 1
title: A keyless lookup of two records needs a selection
rules: [LOOKUP-5, LOOKUP-10]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  Both cuts match every row, and nothing chooses between them.

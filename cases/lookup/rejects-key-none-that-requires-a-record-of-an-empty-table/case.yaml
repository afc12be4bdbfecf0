format: 1
title: A keyless lookup that requires a match fails on an empty table
rules: [LOOKUP-5, LOOKUP-24]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  CUT has a header and no record.

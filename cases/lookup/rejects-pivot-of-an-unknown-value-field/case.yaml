format: 1
title: A pivot's value is a field of its relation
rules: [LOOKUP-28]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  SUPPAE has QVAL, and no QVALUE.

format: 1
title: A pivot exposes only its listed names
rules: [LOOKUP-28, LOOKUP-11]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  QVAL is a field of SUPPAE, but has no one record to come from.

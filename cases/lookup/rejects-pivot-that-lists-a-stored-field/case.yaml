format: 1
title: A pivot cannot list the name of a field of its relation
rules: [LOOKUP-28]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  SUPPAE stores a field named IDVAR.

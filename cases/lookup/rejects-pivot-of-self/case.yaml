format: 1
title: A pivot cannot read SELF
rules: [LOOKUP-28]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  BODY pivots the completed rows, which LOOKUP-28 prohibits.

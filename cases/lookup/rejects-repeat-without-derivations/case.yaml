format: 1
title: A counted relation needs derivations
rules: [LOOKUP-29]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  They are the only fields that it exposes. The template reads none, so there is no other fault.

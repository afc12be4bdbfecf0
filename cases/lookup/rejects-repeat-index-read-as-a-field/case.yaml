format: 1
title: The index is no field of a counted relation until a derivation copies it
rules: [LOOKUP-29]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  The template reads DOSES.NUMBER, and the relation exposes only its derivations.

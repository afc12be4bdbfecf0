format: 1
title: The index of a counted relation is not the name of one of its derivations
rules: [LOOKUP-29]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
check: refuses
explanation: >-
  EXSEQ is both the index and a derivation.

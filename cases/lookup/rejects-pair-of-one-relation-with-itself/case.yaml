format: 1
title: The sides of a pair relation are two different relations
rules: [LOOKUP-27]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  Both sides are EX, so a qualifier could not tell them apart.

format: 1
title: A record relation reads an input, not another record relation
rules: [LOOKUP-3]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  The dataset of DOSES is ACTIVE, which is an intermediate.

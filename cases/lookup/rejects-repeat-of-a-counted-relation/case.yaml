format: 1
title: A counted relation cannot count another
rules: [LOOKUP-29]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  The dataset of DOSES is CYCLES, which declares `repeat` itself.

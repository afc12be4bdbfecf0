format: 1
title: A counted relation is no side of a pair relation
rules: [LOOKUP-29, LOOKUP-27]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  DOSED pairs DM with DOSES, which declares `repeat`.

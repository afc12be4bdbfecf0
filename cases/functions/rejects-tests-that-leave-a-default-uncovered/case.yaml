format: 1
title: Inline tests must cover each default
rules: [FUNC-11, FUNC-2]
profile: project
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
check: refuses
explanation: >-
  Every test would pass, but none is marked as covering default:cutoff.

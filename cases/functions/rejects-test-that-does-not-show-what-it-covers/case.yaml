format: 1
title: A test must show what it claims to cover
rules: [FUNC-11]
profile: project
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
check: refuses
explanation: >-
  The first test claims default:cutoff, but passes the cut-off itself.

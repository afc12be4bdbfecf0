format: 1
title: A test rounds the double that a large tie reads as away from zero
rules: [FUNC-13, FORMULA-16]
profile: project
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  Half of 17506066.63 is the double that 8753033.315 reads as. It lies outside the window, but
  rounds as that tie to the test's 8753033.32.

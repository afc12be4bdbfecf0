format: 1
title: A listed file must hold analysis results, even for a run
rules: [DEFINE-32, SCHEMA-2]
profile: project
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  terms.yaml declares type codelists. It is read whenever the project is, so a run is refused.

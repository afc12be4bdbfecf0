format: 1
title: A document describes a spec whose derivation reads an undeclared input
rules: [DEFINE-7, SUB-23]
profile: submission
releases: ">=0.6.2,<0.7"
expected_from: engine
lifecycle: draft
project:
  steps: [submission]
  created: "2026-01-15T09:30:00"
explanation: >-
  SEX reads CRF.SEX, and there is no input CRF, so no run accepts the spec. The document is that
  of the sound spec.
informative: >-
  The rules have composition check the metadata, output columns and keys, and do not say whether
  it checks the rest of a spec. yamaa 0.6.2 does not: it also describes a spec that calls an
  unknown function, or whose output has an unknown extension.

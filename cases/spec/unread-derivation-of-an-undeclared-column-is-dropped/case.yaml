format: 1
title: A row template's derivation of an undeclared name is dropped when nothing reads the name
rules: [LAYER-11, SPEC-5]
profile: core
releases: ">=0.6.2"
expected_from: engine
lifecycle: draft
explanation: >-
  The diastolic template misspells ANRHI as ANRHIGH. Nothing reads that name, so the derivation is
  pruned without a message and the diastolic rows keep the default 139.
informative: >-
  SPEC-5 refuses a row derivation that names no declared column, while LAYER-11 keeps only the row
  derivations that live columns need and LAYER-12 checks names after pruning. The rules allow either
  result.

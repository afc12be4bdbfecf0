format: 1
title: A row template may not override a column that a window derives
rules: [SPEC-6]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
check: refuses
explanation: >-
  ASEQ is a row_number over all rows, so it is no default, and the diastolic template may not give
  it a value.

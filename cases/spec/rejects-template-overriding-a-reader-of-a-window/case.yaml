format: 1
title: A row template may not override a column that reads a window column
rules: [SPEC-6]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
check: refuses
explanation: >-
  FIRSTFL holds no window itself, but it reads ASEQ, which does. It is therefore no default, and the
  diastolic template may not give it a value.

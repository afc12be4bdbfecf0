format: 1
title: Before 0.9, an input has no field `fixed_width`
rules: [SCHEMA-13]
profile: core
releases: ">=0.6.2,<0.9"
expected_from: rules
lifecycle: draft
check: refuses
explanation: >-
  The 0.9.0 notes list positional text as new.

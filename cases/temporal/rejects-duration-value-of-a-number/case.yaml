format: 1
title: duration_value reads text only
rules: [TIME-17, TIME-1]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
check: refuses
explanation: >-
  EXDUR is typed int. The invalid handler answers bad text, not a source of the wrong type.

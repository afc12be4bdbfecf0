format: 1
title: There is no operation decode
rules: [EXPR-1, SCHEMA-7]
profile: project
releases: ">=0.6.2,<0.7"
expected_from: rules
lifecycle: draft
explanation: >-
  The operations of 0.6.2 do not include decode.

format: 1
title: Before 0.9, the schema refuses an empty where value
rules: [SUB-12, SCHEMA-12]
profile: submission
releases: ">=0.6.2,<0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  The entry lists the empty text.

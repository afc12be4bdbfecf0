format: 1
title: A list's id is one name
rules: [CT-1, SCHEMA-12]
profile: project
releases: ">=0.6.2,<0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  The id DM.SEX holds a period, which no identifier may.

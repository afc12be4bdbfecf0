format: 1
title: A key written as text is of the wrong type, before 0.9
rules: [LOOKUP-5, SCHEMA-12]
profile: core
releases: ">=0.6.2,<0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  A key is a list or a mapping. A list of one column is still a list.

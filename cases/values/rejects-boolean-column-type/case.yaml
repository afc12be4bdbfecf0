format: 1
title: There is no Boolean column type
rules: [VALUE-1]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  The column types are a closed list, and bool is not in it. A flag is a str column.

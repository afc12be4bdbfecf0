format: 1
title: A compound root filter that holds arithmetic judges each record by its own values
rules: [ROW-9, FORMULA-4]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  Three records are after day 28 and have at most one lesion. The others fail one side, fail both or
  lack a value, and lie between them, so an engine that computes the sum on the wrong record keeps
  other rows.

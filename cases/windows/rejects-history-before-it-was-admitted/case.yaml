format: 1
title: A column may not reach its own value through an earlier row
rules: [COLUMN-6, WINDOW-7]
profile: core
releases: ">=0.6.2,<0.8"
expected_from: rules
lifecycle: draft
explanation: >-
  CUMDOSE reads PREVDOSE, which reads CUMDOSE on the previous row. Before 0.8.0 the graph is over
  whole columns, so that is a cycle.

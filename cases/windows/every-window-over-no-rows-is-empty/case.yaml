format: 1
title: Windows, a window key and an aggregate of output rows build nothing from no records
rules: [WINDOW-3, ROW-8, LOOKUP-18, OUTPUT-11]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  A window keeps the number of rows, even where it has no group_by and so one partition. Only the
  header is written.

format: 1
title: Only a backward row_value may name a later column
rules: [WINDOW-12, COLUMN-5]
profile: core
releases: ">=0.8"
expected_from: rules
lifecycle: draft
explanation: >-
  NEXTDAY has a positive offset, and DAILY is declared after it.

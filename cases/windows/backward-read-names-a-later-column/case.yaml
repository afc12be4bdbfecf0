format: 1
title: A backward row_value may name a later column that does not depend on it
rules: [WINDOW-12, COLUMN-5]
profile: core
releases: ">=0.8"
expected_from: rules
lifecycle: draft
explanation: >-
  DAILY is 20, 40 and 10, and PREVDAY is its value on the previous row.

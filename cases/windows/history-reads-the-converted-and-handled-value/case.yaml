format: 1
title: The next row reads a value after its conversion and its handler
rules: [WINDOW-12, COLUMN-8, COLUMN-13, COLUMN-14]
profile: core
releases: ">=0.8"
expected_from: rules
lifecycle: draft
explanation: >-
  Each row halves the previous HALF. 12 gives 6 and 3. Then 1.5 is no int, so `unconvertible`
  answers 8, once. The last row halves that 8.
any_handler_path: true

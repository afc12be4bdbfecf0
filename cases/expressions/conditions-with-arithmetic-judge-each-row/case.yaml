format: 1
title: A case, a flag and a window filter with arithmetic judge each row by its own values
rules: [EXPR-7, EXPR-8, WINDOW-4, FORMULA-4]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  The rows take the three branches of SCORE in turn, and each branch computes on its own row. An
  unknown condition passes to the next branch, and makes the flag missing. FEWSEQ numbers the three
  rows that take the first branch.

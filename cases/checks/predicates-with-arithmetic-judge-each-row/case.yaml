format: 1
title: Checks whose compound predicates hold arithmetic name the right rows
rules: [CHECK-12, CHECK-13, CHECK-24, FORMULA-4]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  Three rows are after day 28 with at most one lesion, and the one on day 60 breaks the assertion.
  The four rows that are early or have over four lesions meet the count exactly.

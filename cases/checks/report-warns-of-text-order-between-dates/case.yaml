format: 1
title: The report warns where text order decides a lookup's filter or order between two dates
rules: [CHECK-27]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  The filter meets three pairs in which one date begins with the other. The least is 2025-02 with
  2025-02-03. The order meets one, among the doses of 01-103. Both rows follow the declared check,
  in the order of their paths, and no value changes.
any_handler_path: true

format: 1
title: A filter reports text order only on the records that a reading row matches
rules: [CHECK-27]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  BETWEEN orders each dose against both bounds. The dose of 01-100 matches no row, and that of
  01-102 matches a row whose case does not read the lookup. So their lesser pairs do not count, and
  the warning names the third dose of 01-101, which sorts after the upper bound.
any_handler_path: true

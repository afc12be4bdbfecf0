format: 1
title: Over no rows every check holds, and the report gives zeros and not missing counts
rules: [CHECK-2, CHECK-14, CHECK-23, CHECK-24]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  Even an assertion that no row could meet holds. Each check has a total of 0, except the ungrouped
  count, whose one group is the empty dataset. The longest text is 0. The severity `error` is
  written out, and is reported as the default is.

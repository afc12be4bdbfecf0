format: 1
title: An empty dataset has a share of zero, so a minimum share warns with a denominator of 0
rules: [CHECK-13, CHECK-24, CHECK-25]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  No row is female, out of none. The share is 0 and not undefined, so it is below one half. The
  warning changes nothing, and the header is written.

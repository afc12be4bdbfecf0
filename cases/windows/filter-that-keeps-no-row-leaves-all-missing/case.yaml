format: 1
title: A window or an aggregate whose filter keeps no row gives missing on every row
rules: [WINDOW-4, LOOKUP-8, FORMULA-24]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  No result is above 100. Both rows stay, and even locf does not return a row's own value. The count
  is over no rows, so it is missing and not zero.

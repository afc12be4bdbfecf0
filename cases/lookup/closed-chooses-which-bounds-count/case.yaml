format: 1
title: "`closed` chooses the bounds that count, in every kind of lookup"
rules: [LOOKUP-9]
profile: core
releases: ">=0.7"
expected_from: rules
lifecycle: draft
explanation: >-
  The windows are days 1 to 8 and 8 to 15. With `left`, day 8 is in week 2 and day 15 in none. With
  `right`, day 8 is in week 1 and day 1 in none. With `neither`, only day 5 is in a window. With
  `both`, the aggregate counts two windows on day 8. RIGHT and NEITHER differ only in `closed`, so
  they must not share a selection.

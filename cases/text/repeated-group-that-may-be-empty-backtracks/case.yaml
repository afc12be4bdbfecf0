format: 1
title: A pattern whose repeated group may be empty follows the same rules as any other
rules: [TEXT-9, TEXT-10]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  x+ needs one x, so only the first two terms match. After `a`, the group matches once more,
  emptily, which ends the repetition before the `b`.

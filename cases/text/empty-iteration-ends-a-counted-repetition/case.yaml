format: 1
title: An empty iteration ends a counted repetition, although a later alternative could go on
rules: [TEXT-9, TEXT-10]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  x+ needs one x, so the last term has no match. After `a`, the group matches emptily, which ends
  the repetition before the `b`.

format: 1
title: An empty iteration ends a repetition that has no maximum, and is what its group holds
rules: [TEXT-10, TEXT-6]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  Once (C|) has matched the C, a further iteration matches nothing. It ends the repetition, and the
  group keeps it, just as with {1,3} in the example of the rule.
informative: >-
  TEXT-10 gives its example only for a repetition with a maximum. TEXT-6 reads patterns as ECMA-262,
  in which the empty iteration is undone and the group keeps the C.

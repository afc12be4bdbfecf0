format: 1
title: A branch that case does not reach raises no error
rules: [EXPR-7]
profile: core
releases: ">=0.6.2"
expected_from: engine
lifecycle: draft
explanation: >-
  For 01-102 the first branch answers. The second condition and the last result would each divide
  by the zero baseline, and neither is evaluated.
informative: >-
  EXPR-7 says which value case returns, but no rule says that the other branches go unevaluated.

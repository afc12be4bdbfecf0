format: 1
title: Sixty-four keys are compared up to the last one
rules: [OUTPUT-3, ROW-8, LOOKUP-9]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  That is the most that one key may list. The records differ only in K64, so they give two rows, and
  each row joins its own record of REF, which lists them in the other order.

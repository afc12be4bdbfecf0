format: 1
title: A column's formula cannot read the pair that built its row
rules: [FORMULA-9, LOOKUP-27]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  In a column's formula, a qualifier must name a record lookup, and the pair relation GIVEN is none.
  DOSE has to be copied to a column first.

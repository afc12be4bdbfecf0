format: 1
title: "`closed` holds for dates, in a row template and in the read of a donor derivation"
rules: [LOOKUP-9, LOOKUP-2, LOOKUP-16]
profile: core
releases: ">=0.7"
expected_from: rules
lifecycle: draft
explanation: >-
  The periods meet on 10 March. The template joins with `closed: right`, so that day is in period 1
  and 1 March in none. The driver's derivation reads a lookup with `closed: left`, so 10 March is in
  period 2 and 20 March in none.

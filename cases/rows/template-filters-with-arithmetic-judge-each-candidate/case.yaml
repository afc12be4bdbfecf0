format: 1
title: Compound filters with arithmetic keep the right rows in each kind of row construction
rules: [ROW-2, ROW-3, ROW-4, LOOKUP-27, FORMULA-4]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  Read each filter against the ten records. A missing day or count makes its comparison unknown,
  which NOT leaves unknown. GROUP judges the last day and the total of lesions, which are 60 and 10,
  57 and 10, and 29 and 5. PAIR compares each count with the subject's own limit.

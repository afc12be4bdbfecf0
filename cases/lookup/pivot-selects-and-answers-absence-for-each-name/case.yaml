format: 1
title: A pivot selects, and answers absence, for each name on its own
rules: [LOOKUP-28, LOOKUP-10, LOOKUP-24, LOOKUP-26]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  LATEST takes the last record of each test. For 01-101 that is the weight of 20 March, and the
  height of 1 March, although a weight is later. The two weights of 01-102 tie, so the later record
  wins, and its value is blank: that is no absence. Its height is absent, and gives -1. CLOSEST
  takes each test's record nearest to the first dose: 9 March for the weight of 01-101, and the
  earlier record of the tie for 01-102.

format: 1
title: A counted relation reads its dataset's filter, then the count, its own filter and its derivations
rules: [LOOKUP-29, LOOKUP-15, LOOKUP-17]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  COURSES drops the ongoing course before its missing count is read. The first course covers 27
  February to 1 March, which is three days, and the second one day. The filter drops number 2 before
  WEIGHT would divide by zero on it; numbers 1 and 3 give -6 and 6. Each date is the start plus the
  number less one. The window numbers the kept records of a subject.

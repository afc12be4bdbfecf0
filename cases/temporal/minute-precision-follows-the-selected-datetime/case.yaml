format: 1
title: A datetime read to the minute keeps its precision through a lookup, a reducer and a shift
rules: [VALUE-16, TIME-14, TIME-8, TIME-18]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  The first dose of 01-101 has no seconds and the last has them; for 01-102 it is the other way
  round. The lookup and MAX each carry the precision of the record that they pick. A shift by 30
  seconds keeps it. impute returns a datetime unchanged, so `time: last` supplies no second 59. Text
  always shows seconds, so VIATEXT is collected in full.

format: 1
title: A lookup that a donor derivation reads may filter on the donor's earlier derivations
rules: [LOOKUP-16, LOOKUP-8]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  Each visit derives LIMIT, the day before it, and then reads the last dose up to that day. The
  filter of LASTDOSE names LIMIT with the donor's dataset, and that of FIRSTLATER names it bare. Day
  5 has the limit 4, which leaves out the dose of day 5; day 6 includes it and has no later dose.

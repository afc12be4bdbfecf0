format: 1
title: A keyless lookup serves a template's filter, a donor derivation, a `case` and an aggregate
rules: [LOOKUP-5, LOOKUP-16, LOOKUP-22]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  The one record of TS sets the cut-off day 28, a limit of 140 and a factor of 2. The template drops
  day 29. The driver doubles each result. The `case` marks 150 as above the limit. The aggregate
  adds each result's excess over the limit: -20 + 10 + 20.

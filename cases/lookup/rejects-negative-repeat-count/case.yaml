format: 1
title: A negative count stops the run, even if the relation's filter would drop the record
rules: [LOOKUP-29]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  The second record has the count -1. The filter is asked only of counted records, so it comes too
  late.

format: 1
title: A unique check at warning severity reports the repeats and the selection still chooses
rules: [LOOKUP-17, LOOKUP-14, CHECK-24]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  Two of the three subjects in EX repeat, among them 01-109, whom no row matches. The run succeeds,
  01-101 takes its last record, and only that row counts as a choice.
any_handler_path: true

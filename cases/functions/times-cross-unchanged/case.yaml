format: 1
title: Times reach a body and return as the host's time of day
rules: [FUNC-5, FUNC-6, FUNC-9, VALUE-14]
profile: project
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  The body adds two times on a 24-hour clock. NEXTTM takes the default gap of 12 hours, which the
  function file writes as text. SOONTM passes a literal of one second, which takes 23:59:59 to
  midnight. A missing time skips the call.

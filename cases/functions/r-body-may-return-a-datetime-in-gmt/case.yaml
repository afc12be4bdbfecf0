format: 1
title: An R body may mark the datetime that it returns as GMT
rules: [FUNC-9]
profile: project
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  The notes of 0.9.0 accept GMT where FUNC-9 asked for UTC. The two zones have the same clock all
  year, so each result is one hour after its input. The Python body has no zone, and gives the same.

format: 1
title: A carriage return in a fixed-width line must begin its line end
rules: [CSV-18]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  Quotes are plain characters here, so they do not protect the CR between them.

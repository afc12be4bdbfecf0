format: 1
title: A datetime never converts to a time
rules: [VALUE-18, VALUE-24]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  VSDTM is a datetime, and only to_time drops its date. No value could convert, so the spec is
  refused before any record is read.

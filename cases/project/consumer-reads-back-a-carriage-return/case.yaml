format: 1
title: A consumer reads the carriage return that its producer writes
rules: [CSV-11, CSV-3, PROJECT-8]
profile: project
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  The producer replaces the slash with CRLF, and writes it in quotes. The consumer reads the same 4
  + 2 + 8 characters.

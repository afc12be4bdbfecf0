format: 1
title: A file may declare only ASCII or UTF-8
rules: [SPEC-8]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  The schema gives `encoding` two choices, and Latin-1 is not one of them.

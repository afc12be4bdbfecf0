format: 1
title: A source after the first available one is not looked up
rules: [EXPR-9]
profile: core
releases: ">=0.6.2"
expected_from: engine
lifecycle: draft
explanation: >-
  01-101 has two exposure records, so reading EX.EXTRT would fail with several matches. The
  planned arm is present, and the lookup is never made.
informative: >-
  EXPR-9 tests the sources in order, but no rule says that a later source goes unread.

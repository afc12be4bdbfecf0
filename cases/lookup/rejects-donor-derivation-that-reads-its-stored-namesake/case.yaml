format: 1
title: A donor derivation that copies a stored field of its own name is a duplicate
rules: [LOOKUP-15]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  EX stores STUDYID, and the lookup derives it again. From 0.9 the read is also `unknown_field`, but
  the 0.9.0 notes say that `duplicate_derivation` is reported first.

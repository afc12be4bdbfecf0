format: 1
title: A Predecessor column reads its input directly, and not through a lookup
rules: [SUB-20]
profile: submission
releases: ">=0.6.2,<0.7"
expected_from: rules
lifecycle: draft
explanation: >-
  The origin names ADSL.AGE, and the derivation reads SUBJ.AGE.

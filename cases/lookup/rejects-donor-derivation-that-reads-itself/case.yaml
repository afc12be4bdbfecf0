format: 1
title: A donor derivation cannot read the name that it derives
rules: [LOOKUP-15]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  EX stores no STUDYID, so EX.STUDYID can only name the derivation that is being evaluated.

format: 1
title: A Predecessor column may copy through a plain lookup of its dataset
rules: [SUB-20]
profile: submission
releases: ">=0.7"
expected_from: rules
lifecycle: draft
explanation: >-
  SUBJ is a lookup of ADSL without derivations, and has the filter that the description's condition
  calls for. It leaves 01-102 without a record.

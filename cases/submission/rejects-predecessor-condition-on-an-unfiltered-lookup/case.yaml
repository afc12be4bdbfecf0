format: 1
title: A Predecessor's condition needs a filter on the lookup that copies it
rules: [SUB-20]
profile: submission
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  The description has a where clause, and SUBJ has no filter.

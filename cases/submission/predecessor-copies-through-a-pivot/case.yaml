format: 1
title: A Predecessor column may copy a pivot's value field
rules: [LOOKUP-28, SUB-20]
profile: submission
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  QUAL has no derivations, so QUAL.AETRTEM copies SUPPAE.QVAL. It has no filter, but the pivot
  stands for the description's condition. Event 2 has no qualifier.

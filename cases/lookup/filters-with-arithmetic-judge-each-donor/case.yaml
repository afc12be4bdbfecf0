format: 1
title: Compound filters with arithmetic keep the right donors in each kind of lookup
rules: [LOOKUP-8, LOOKUP-10, FORMULA-4]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  After day 28, at most one lesion is found on days 50 and 60 for 01-101, on day 30 for 01-102, and
  never for 01-103. The correlated filter allows fewer lesions than the subject's MAXLES, and the
  last such days are 50, 57 and 29. NOTHER counts the records that are early or have over four
  lesions.

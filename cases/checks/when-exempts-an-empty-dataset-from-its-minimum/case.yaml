format: 1
title: A row count with a `when` does not bind an empty dataset
rules: [CHECK-14]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  Without group_by the dataset is one group, which is bound only if a row meets `when`. There is no
  row, so the minimum of 1 does not apply.

format: 1
title: An imputation flag is read from the completed value, not from collected text
rules: [TIME-18]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
check: refuses
explanation: >-
  AESTDTC is text. precision would read it, but imputation_flag takes only a date or a datetime.

format: 1
title: SDTM admits a recoded column as Collected, any date format, and an Exp column that is not mandatory
rules: [SUB-9, SUB-10, SUB-19, SUB-25]
profile: submission
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  SEX recodes an output column outside a case, which admits Collected. Only ADaM fixes the display
  format of a date, and only a Req column must be mandatory.

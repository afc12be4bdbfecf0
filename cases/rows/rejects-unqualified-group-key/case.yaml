format: 1
title: A template groups by fields of its driver, not by output columns
rules: [ROW-4]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
check: refuses
explanation: >-
  PARAMCD is an output column. Only a variable qualified by the driver, such as EX.EXTRT, can define
  the groups.

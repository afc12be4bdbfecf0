format: 1
title: A column's window cannot read a driver field that some row template lacks
rules: [WINDOW-11]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
check: refuses
explanation: >-
  The window orders by AE.AESTDTC, but the medication rows were not built from AE. A window makes no
  join, even though AE declares a key.

format: 1
title: The Value of an item counts towards the depth of 64
rules: [ODM-1]
profile: odm
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  Six levels of ODM and 57 of a vendor put both items at level 64, and the second one's Value at 65.

format: 1
title: The root element must be ODM
rules: [ODM-1]
profile: odm
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  The root is in the namespace of ODM 1.3, and is named Export.

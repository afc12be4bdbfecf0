format: 1
title: A declaration of XML 2.0 is not well-formed XML 1.0
rules: [ODM-1]
profile: odm
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  XML 1.0 admits only a version that begins with `1.`.

format: 1
title: An intermediate's derivation cannot read an ODM item
rules: [NAME-11]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  Only a row has an ODM scope. A record of an intermediate has none, even over the ODM input.

format: 1
title: A pair relation's derivation cannot read an ODM item
rules: [NAME-11, LOOKUP-27]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  A pair relation is a named intermediate, so its records have no ODM scope.

format: 1
title: A lookup's order term is refused if it could be a number or text
rules: [VALUE-22, LOOKUP-10]
profile: core
releases: ">=0.7"
expected_from: rules
lifecycle: draft
explanation: >-
  DOSE may be an int or text. From 0.7.0 that is refused before any record is read, although here
  every dose is an int.

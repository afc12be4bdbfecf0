format: 1
title: An order term may not hold a number for one donor and text for another
rules: [VALUE-19, VALUE-22]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  DOSE is the int 10 in one record and the text TRACE in the other. They do not compare, and neither
  is converted.

format: 1
title: An order term that could be text is ordered if all of its values are numbers
rules: [VALUE-19, VALUE-22]
profile: core
releases: ">=0.6.2,<0.7"
expected_from: rules
lifecycle: draft
explanation: >-
  VALUE-19 refuses a term whose values mix types. Both doses are ints, so they compare, and 10 sorts
  last.

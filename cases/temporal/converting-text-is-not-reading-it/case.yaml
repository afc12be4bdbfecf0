format: 1
title: A time to the minute has precision minute as text, but second once converted
rules: [TIME-7, VALUE-16]
profile: core
releases: ">=0.6.2,<0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  The same text takes three routes. Read by precision or completed by impute it was collected to the
  minute; converted to a datetime column it names second 00 and counts as collected in full.

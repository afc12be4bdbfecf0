format: 1
title: A template's implicit join makes a default of the column that its key names
rules: [SPEC-6, COLUMN-3, LOOKUP-2]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  The template joins EX on USUBJID, so it derives that column too, by a join to SC on the driver's
  field. Left to column derivation, the join to SC would need USUBJID itself.
informative: >-
  COLUMN-3 makes a join's key a dependency, but SPEC-6 does not list it among what makes a column a
  default. On that reading the spec has a dependency cycle.

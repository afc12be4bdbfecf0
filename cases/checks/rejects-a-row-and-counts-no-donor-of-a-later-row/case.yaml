format: 1
title: Donors that are derived for each row are not counted for the rows after a failure
rules: [COLUMN-14, COLUMN-5, LOOKUP-15, CHECK-22]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  The derivation reads the current record of DM, so it is evaluated for each row, on the record
  that the row matches. No record has a day, so the handler answers for 01-101 and for 01-102. The
  weight of 01-102 then fails to convert, and 01-103 is never reached.
any_handler_path: true

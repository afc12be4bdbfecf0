format: 1
title: A formula that reads an absent lookup twice counts the record once
rules: [COLUMN-14]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  Only 01-102 has no vital signs. The formula reads two fields of the lookup at one path, and a
  record is never counted twice at one path.
any_handler_path: true

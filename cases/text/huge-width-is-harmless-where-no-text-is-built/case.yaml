format: 1
title: A width beyond the limit refuses only a value that would be padded
rules: [TEXT-2, TEXT-15]
profile: core
releases: ">=0.7"
expected_from: rules
lifecycle: draft
explanation: >-
  COVAL and DOSE are missing, and a missing source needs no text, whatever the width. No row takes
  the branch that would pad USUBJID.

format: 1
title: Times serve as keys, and are ordered, carried and reduced like other values
rules: [VALUE-19, VALUE-21, VALUE-22, EXPR-10, WINDOW-6, WINDOW-8, FORMULA-18, OUTPUT-3]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  ATM is a key, and the rows come latest first. SEQ counts from the earliest. ENDTM is carried
  forward to 12:00, which has none. LASTTM is the later of ATM and the collected end. FIRSTTM and
  MAXENDTM reduce each subject's records, and skip missing values.

format: 1
title: Origins, methods and comments are written with the documents that they cite
rules: [DEFINE-3, DEFINE-9, DEFINE-11, DEFINE-12, DEFINE-13, DEFINE-14, DEFINE-18,
  DEFINE-19, DEFINE-21, SUB-9, SUB-10, SUB-14, SUB-16, SUB-17, SUB-21, SUB-22]
profile: submission
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
project:
  steps: [submission]
  created: "2026-01-15T09:30:00"
explanation: >-
  Each document has a leaf, in declared order, though none of the files exists; SAP is of kind
  `other`, and is in neither list. RACE has two origins. The method of DMDY takes the default name
  and type. The dataset's comment precedes the column's. KeySequence follows `keys` and
  OrderNumber the columns, so USUBJID has 2 and 1. AGE is Exp but declared mandatory. Every
  TranslatedText is en-GB, and &, < and the quotes stay text. Only the submission is asked for: it
  needs no dataset.

format: 1
title: A SAS dataset needs no declared encoding, since its header names one
rules: [SAS-2]
profile: sas-files
releases: ">=0.7"
expected_from: rules
lifecycle: draft
explanation: >-
  The header of DM says UTF-8, and that of MH says WLATIN1, which is windows-1252. There byte E9 is
  é, E8 is è, and 92 is the curly apostrophe.

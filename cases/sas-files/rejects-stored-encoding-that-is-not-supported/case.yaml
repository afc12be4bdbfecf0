format: 1
title: A SAS dataset in an encoding outside the four is refused
rules: [SAS-2, SAS-7]
profile: sas-files
releases: ">=0.7"
expected_from: rules
lifecycle: draft
explanation: >-
  The header says WLATIN2, which is windows-1250. The encoding is not guessed from the text, which
  is all ASCII.

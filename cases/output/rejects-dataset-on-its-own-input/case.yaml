format: 1
title: A dataset may not replace a file that its spec reads
rules: [OUTPUT-9]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  The dataset's path is that of the input DM, whose AGE would be lost. Before 0.9 the rule protected
  only the files of a linked producer, and yamaa replaced the input. No case demands that.

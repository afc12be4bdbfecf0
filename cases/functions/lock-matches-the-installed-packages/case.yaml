format: 1
title: A build runs when its host's lock has the installed versions
rules: [FUNC-3, PROJECT-2]
profile: project
releases: ">=0.6.2"
locked_version: 0.6.2
expected_from: rules
lifecycle: draft
explanation: >-
  Both locks pin studyfns 1.0.0 and the version of yamaa under test, which are installed.
informative: >-
  A lock pins the yamaa package itself, which another implementation does not install.

format: 1
title: Imputing a date takes no time rule
rules: [TIME-1]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
check: refuses
explanation: >-
  time belongs to type datetime. With type date it is refused, not ignored.

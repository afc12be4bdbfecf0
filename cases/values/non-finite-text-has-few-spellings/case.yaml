format: 1
title: Only the YAML spellings of infinity and NaN parse, and they give missing
rules: [VALUE-6, VALUE-4, VALUE-3]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  .Inf may have a sign and .NaN may not. A spelling that parses is missing in a float or an int
  column and leaves unconvertible alone; any other is a failure, answered with -999.

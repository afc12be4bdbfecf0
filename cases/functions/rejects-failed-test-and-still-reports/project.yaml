yamaa: "1.0"
type: project

functions: [functions/half.yaml]

adam:
  specs: [adex.yaml]

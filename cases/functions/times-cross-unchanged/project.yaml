yamaa: "1.0"
type: project

functions: [functions/next_dose.yaml]

adam:
  specs: [adex.yaml]

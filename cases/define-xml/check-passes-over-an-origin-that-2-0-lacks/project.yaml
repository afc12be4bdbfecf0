yamaa: "1.0"
type: project

adam:
  specs: [adsl.yaml]
  define_version: "2.0.0"

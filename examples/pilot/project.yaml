# Four analysis datasets of CDISC's pilot study. README.md walks through their QC.
yamaa: "1.0"
type: project

adam:
  specs: [adsl.yaml, adae.yaml, adcibc.yaml, adtte.yaml]

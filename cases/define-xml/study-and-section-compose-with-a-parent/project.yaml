yamaa: "1.0"
type: project
parent: company/base.yaml
clear: [sdtm.originator]

study: {id: ABC101, name: ABC-101}

sdtm:
  specs: [dm.yaml]
  metadata_version: {name: Second draft}

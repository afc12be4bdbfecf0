yamaa: "1.0"
type: project

study:
  id: ABC101
  name: ABC-101
  description: A phase 2 study of ABC in hypertension
  protocol_name: ABC-101-02

codelists:
  - standard: {name: CDISC/NCI, publishing_set: SDTM, version: "2025-03-28"}
    codelists:
      - {id: NY, name: No Yes Response, alias: C66742, items: [{value: "Y"}]}

sdtm:
  specs: [dm.yaml]
  standards:
    - {name: SDTMIG, version: "3.4", status: Final}
  define: define.xml
  source_system_version: "1"
  transport: dataset_json

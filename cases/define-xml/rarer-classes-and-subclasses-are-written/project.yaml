yamaa: "1.0"
type: project

study:
  id: ABC101
  name: ABC-101
  description: A phase 2 study of ABC in hypertension
  protocol_name: ABC-101-02

sdtm:
  specs: [cm.yaml, fa.yaml, di.yaml]
  standards:
    - {name: SDTMIG, version: "3.4", status: Final}
  define: define-sdtm.xml
  source_system_version: "1"
  context: Other

adam:
  specs:
    [admisc.yaml, addl.yaml, admdtte.yaml, adde.yaml, adref.yaml, adtte.yaml, adnca.yaml,
     adppk.yaml]
  standards:
    - {name: ADaMIG, version: "1.3", status: Final}
  define: define-adam.xml
  source_system_version: "1"
  context: Other

yamaa: "1.0"
type: project

study:
  id: ABC101
  name: ABC-101
  description: A phase 2 study of ABC in hypertension
  protocol_name: ABC-101-02

sdtm:
  specs: [dm.yaml]
  standards:
    - {name: SDTMIG, version: "3.4", status: Final}
  define: define.xml
  source_system_version: "1"
  context: Other
  file_oid: ABC101.final
  originator: Example Pharma & Co
  stylesheet: define2-1.xsl
  xml_lang: en-GB
  metadata_version: {id: LOCK-1, name: First lock, description: As locked in January}
  documents:
    - {id: CSDRG, kind: supplemental, link: csdrg.pdf, title: Reviewer's Guide}
    - {id: ACRF, kind: annotated_crf, link: acrf.pdf, title: Annotated Case Report Form}
    - {id: SAP, kind: other, link: docs/sap.pdf, title: Statistical Analysis Plan}

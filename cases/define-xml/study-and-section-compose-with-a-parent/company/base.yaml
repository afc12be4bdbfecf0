yamaa: "1.0"
type: project

study:
  name: Unnamed
  description: A phase 2 study of ABC in hypertension
  protocol_name: ABC-101-02

sdtm:
  standards:
    - {name: SDTMIG, version: "3.4", status: Final}
  define: ../define.xml
  stylesheet: define2-1.xsl
  originator: Data Management
  metadata_version: {id: DRAFT, name: First draft}
  source_system_version: "1"
  context: Other

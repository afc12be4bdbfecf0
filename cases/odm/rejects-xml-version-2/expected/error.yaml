phase: ingest
condition: source_odm_xml_malformed

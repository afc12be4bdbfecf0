<?xml version="1.0" encoding="UTF-8"?>
<ODM xmlns="http://www.cdisc.org/ns/odm/v1.3" xmlns:edc="http://example.org/ns/edc"
     ODMVersion="1.3.2" FileType="Snapshot" FileOID="F.001" CreationDateTime="2025-03-14T09:00:00">
  <ClinicalData StudyOID="CDISC01" MetaDataVersionOID="MDV.1">
    <SubjectData SubjectKey="1001">
      <StudyEventData StudyEventOID="SE.SCREEN">
        <FormData FormOID="FO.DM">
          <ItemGroupData ItemGroupOID="IG.DM">
            <edc:n><edc:n><edc:n><edc:n><edc:n><edc:n><edc:n><edc:n><edc:n><edc:n>
            <edc:n><edc:n><edc:n><edc:n><edc:n><edc:n><edc:n><edc:n><edc:n><edc:n>
            <edc:n><edc:n><edc:n><edc:n><edc:n><edc:n><edc:n><edc:n><edc:n><edc:n>
            <edc:n><edc:n><edc:n><edc:n><edc:n><edc:n><edc:n><edc:n><edc:n><edc:n>
            <edc:n><edc:n><edc:n><edc:n><edc:n><edc:n><edc:n><edc:n><edc:n><edc:n>
            <edc:n><edc:n><edc:n><edc:n><edc:n><edc:n><edc:n>
            <ItemData ItemOID="IT.DM.SEX" Value="F"/>
            <ItemData ItemOID="IT.DM.AGE"><Value>64</Value></ItemData>
            </edc:n></edc:n></edc:n></edc:n></edc:n></edc:n></edc:n></edc:n></edc:n></edc:n>
            </edc:n></edc:n></edc:n></edc:n></edc:n></edc:n></edc:n></edc:n></edc:n></edc:n>
            </edc:n></edc:n></edc:n></edc:n></edc:n></edc:n></edc:n></edc:n></edc:n></edc:n>
            </edc:n></edc:n></edc:n></edc:n></edc:n></edc:n></edc:n></edc:n></edc:n></edc:n>
            </edc:n></edc:n></edc:n></edc:n></edc:n></edc:n></edc:n></edc:n></edc:n></edc:n>
            </edc:n></edc:n></edc:n></edc:n></edc:n></edc:n></edc:n>
          </ItemGroupData>
        </FormData>
      </StudyEventData>
    </SubjectData>
  </ClinicalData>
</ODM>

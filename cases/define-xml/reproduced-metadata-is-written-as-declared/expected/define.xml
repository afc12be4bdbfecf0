<?xml version="1.0" encoding="UTF-8"?>
<ODM xmlns="http://www.cdisc.org/ns/odm/v1.3" xmlns:def="http://www.cdisc.org/ns/def/v2.0" xmlns:xlink="http://www.w3.org/1999/xlink" ODMVersion="1.3.2" FileType="Snapshot" FileOID="ABC101.adam.Define-XML_2.0" CreationDateTime="2026-01-15T09:30:00" SourceSystem="yamaa" SourceSystemVersion="1">
  <Study OID="STDY.ABC101">
    <GlobalVariables>
      <StudyName>ABC-101</StudyName>
      <StudyDescription>A phase 2 study of ABC in hypertension</StudyDescription>
      <ProtocolName>ABC-101-02</ProtocolName>
    </GlobalVariables>
    <MetaDataVersion OID="MDV.ABC101.adam" Name="ABC-101 adam metadata" def:DefineVersion="2.0.0" def:StandardName="ADaM-IG" def:StandardVersion="1.3">
      <def:ValueListDef OID="VL.ADVS.AVAL">
        <ItemRef ItemOID="IT.ADVS.AVAL.PULSE" OrderNumber="1" Mandatory="Yes">
          <def:WhereClauseRef WhereClauseOID="WC.ADVS.AVAL.PULSE"/>
        </ItemRef>
        <ItemRef ItemOID="IT.ADVS.AVAL.BOTH" OrderNumber="2" Mandatory="No">
          <def:WhereClauseRef WhereClauseOID="WC.ADVS.AVAL.BOTH"/>
        </ItemRef>
      </def:ValueListDef>
      <def:WhereClauseDef OID="WC.ADVS.AVAL.PULSE">
        <RangeCheck Comparator="EQ" SoftHard="Soft" def:ItemOID="IT.ADVS.PARAMCD">
          <CheckValue>PULSE</CheckValue>
        </RangeCheck>
      </def:WhereClauseDef>
      <def:WhereClauseDef OID="WC.ADVS.AVAL.BOTH">
        <RangeCheck Comparator="IN" SoftHard="Soft" def:ItemOID="IT.ADVS.PARAMCD">
          <CheckValue>PULSE</CheckValue>
          <CheckValue>TEMP</CheckValue>
        </RangeCheck>
      </def:WhereClauseDef>
      <ItemGroupDef OID="IG.ADVS" Name="ADVS" Purpose="Analysis" SASDatasetName="ADVS" Repeating="Yes" IsReferenceData="No" def:Structure="One record per parameter per subject" def:Class="BASIC DATA STRUCTURE" def:ArchiveLocationID="LF.ADVS">
        <Description>
          <TranslatedText xml:lang="en">Vital Signs Analysis</TranslatedText>
        </Description>
        <ItemRef ItemOID="IT.ADVS.USUBJID" OrderNumber="1" Mandatory="No" KeySequence="2"/>
        <ItemRef ItemOID="IT.ADVS.PARAMCD" OrderNumber="2" Mandatory="Yes"/>
        <ItemRef ItemOID="IT.ADVS.AVAL" OrderNumber="3" Mandatory="Yes" KeySequence="1" MethodOID="MT.ADVS.AVAL"/>
        <def:leaf ID="LF.ADVS" xlink:href="datasets/advs.xpt">
          <def:title>advs.xpt</def:title>
        </def:leaf>
      </ItemGroupDef>
      <ItemDef OID="IT.ADVS.USUBJID" Name="USUBJID" DataType="text" Length="3" SASFieldName="USUBJID">
        <Description>
          <TranslatedText xml:lang="en">Unique Subject Identifier</TranslatedText>
        </Description>
      </ItemDef>
      <ItemDef OID="IT.ADVS.PARAMCD" Name="PARAMCD" DataType="text" Length="8" SASFieldName="PARAMCD">
        <Description>
          <TranslatedText xml:lang="en">Parameter Code</TranslatedText>
        </Description>
        <CodeListRef CodeListOID="CL.PARAMCD"/>
        <def:Origin Type="Predecessor">
          <Description>
            <TranslatedText xml:lang="en">VS.VSTESTCD</TranslatedText>
          </Description>
        </def:Origin>
      </ItemDef>
      <ItemDef OID="IT.ADVS.AVAL" Name="AVAL" DataType="integer" Length="8" SASFieldName="AVAL" def:DisplayFormat="8.">
        <Description>
          <TranslatedText xml:lang="en">Analysis Value</TranslatedText>
        </Description>
        <def:Origin Type="Derived"/>
        <def:ValueListRef ValueListOID="VL.ADVS.AVAL"/>
      </ItemDef>
      <ItemDef OID="IT.ADVS.AVAL.PULSE" Name="AVAL" DataType="integer" SASFieldName="AVAL"/>
      <ItemDef OID="IT.ADVS.AVAL.BOTH" Name="AVAL" DataType="float" Length="4" SASFieldName="AVAL">
        <Description>
          <TranslatedText xml:lang="en">Any Result</TranslatedText>
        </Description>
      </ItemDef>
      <CodeList OID="CL.PARAMCD" Name="Parameter Code" DataType="text">
        <EnumeratedItem CodedValue="PULSE"/>
      </CodeList>
      <MethodDef OID="MT.ADVS.AVAL" Name="ADVS.AVAL" Type="Computation">
        <Description>
          <TranslatedText xml:lang="en">The result in standard units</TranslatedText>
        </Description>
      </MethodDef>
    </MetaDataVersion>
  </Study>
</ODM>

<?xml version="1.0" encoding="UTF-8"?>
<ODM xmlns="http://www.cdisc.org/ns/odm/v1.3" xmlns:def="http://www.cdisc.org/ns/def/v2.1" xmlns:xlink="http://www.w3.org/1999/xlink" ODMVersion="1.3.2" FileType="Snapshot" FileOID="ABC101.adam.Define-XML_2.1" CreationDateTime="2026-01-15T09:30:00" SourceSystem="yamaa" SourceSystemVersion="1" def:Context="Other">
  <Study OID="STDY.ABC101">
    <GlobalVariables>
      <StudyName>ABC-101</StudyName>
      <StudyDescription>A phase 2 study of ABC in hypertension</StudyDescription>
      <ProtocolName>ABC-101-02</ProtocolName>
    </GlobalVariables>
    <MetaDataVersion OID="MDV.ABC101.adam" Name="ABC-101 adam metadata" def:DefineVersion="2.1.11">
      <def:Standards>
        <def:Standard OID="STD.ADaMIG" Name="ADaMIG" Type="IG" Version="1.3" Status="Final"/>
      </def:Standards>
      <def:ValueListDef OID="VL.ADVS.AVAL">
        <ItemRef ItemOID="IT.ADVS.AVAL.TEMP" OrderNumber="1" Mandatory="No">
          <def:WhereClauseRef WhereClauseOID="WC.ADVS.AVAL.TEMP"/>
        </ItemRef>
      </def:ValueListDef>
      <def:ValueListDef OID="VL.ADVS.ADY">
        <ItemRef ItemOID="IT.ADVS.ADY.TEMP" OrderNumber="1" Mandatory="No">
          <def:WhereClauseRef WhereClauseOID="WC.ADVS.ADY.TEMP"/>
        </ItemRef>
      </def:ValueListDef>
      <def:WhereClauseDef OID="WC.ADVS.AVAL.TEMP">
        <RangeCheck Comparator="EQ" SoftHard="Soft" def:ItemOID="IT.ADVS.PARAMCD">
          <CheckValue>TEMP</CheckValue>
        </RangeCheck>
      </def:WhereClauseDef>
      <def:WhereClauseDef OID="WC.ADVS.ADY.TEMP">
        <RangeCheck Comparator="EQ" SoftHard="Soft" def:ItemOID="IT.ADVS.PARAMCD">
          <CheckValue>TEMP</CheckValue>
        </RangeCheck>
      </def:WhereClauseDef>
      <ItemGroupDef OID="IG.ADVS" Name="ADVS" Purpose="Analysis" SASDatasetName="ADVS" Repeating="Yes" IsReferenceData="No" def:Structure="One record per parameter" def:ArchiveLocationID="LF.ADVS" def:StandardOID="STD.ADaMIG">
        <Description>
          <TranslatedText xml:lang="en">Vital Signs Analysis</TranslatedText>
        </Description>
        <ItemRef ItemOID="IT.ADVS.PARAMCD" OrderNumber="1" Mandatory="Yes" KeySequence="1"/>
        <ItemRef ItemOID="IT.ADVS.VISIT" OrderNumber="2" Mandatory="No"/>
        <ItemRef ItemOID="IT.ADVS.AVAL" OrderNumber="3" Mandatory="No"/>
        <ItemRef ItemOID="IT.ADVS.ADY" OrderNumber="4" Mandatory="No"/>
        <def:Class Name="BASIC DATA STRUCTURE"/>
        <def:leaf ID="LF.ADVS" xlink:href="advs.csv">
          <def:title>advs.csv</def:title>
        </def:leaf>
      </ItemGroupDef>
      <ItemDef OID="IT.ADVS.PARAMCD" Name="PARAMCD" DataType="text" Length="8" SASFieldName="PARAMCD">
        <Description>
          <TranslatedText xml:lang="en">Parameter Code</TranslatedText>
        </Description>
        <def:Origin Type="Assigned" Source="Sponsor"/>
      </ItemDef>
      <ItemDef OID="IT.ADVS.VISIT" Name="VISIT" DataType="text" Length="12" SASFieldName="VISIT">
        <Description>
          <TranslatedText xml:lang="en">Visit Name</TranslatedText>
        </Description>
        <def:Origin Type="Predecessor">
          <Description>
            <TranslatedText xml:lang="en">VS.VISIT</TranslatedText>
          </Description>
        </def:Origin>
      </ItemDef>
      <ItemDef OID="IT.ADVS.AVAL" Name="AVAL" DataType="float" Length="8" SignificantDigits="2" SASFieldName="AVAL">
        <Description>
          <TranslatedText xml:lang="en">Analysis Value</TranslatedText>
        </Description>
        <def:Origin Type="Assigned" Source="Sponsor"/>
        <def:ValueListRef ValueListOID="VL.ADVS.AVAL"/>
      </ItemDef>
      <ItemDef OID="IT.ADVS.AVAL.TEMP" Name="AVAL" DataType="float" Length="8" SignificantDigits="1" SASFieldName="AVAL">
        <Description>
          <TranslatedText xml:lang="en">Analysis Value</TranslatedText>
        </Description>
        <def:Origin Type="Assigned" Source="Sponsor"/>
      </ItemDef>
      <ItemDef OID="IT.ADVS.ADY" Name="ADY" DataType="integer" Length="4" SASFieldName="ADY">
        <Description>
          <TranslatedText xml:lang="en">Analysis Relative Day</TranslatedText>
        </Description>
        <def:Origin Type="Assigned" Source="Sponsor"/>
        <def:ValueListRef ValueListOID="VL.ADVS.ADY"/>
      </ItemDef>
      <ItemDef OID="IT.ADVS.ADY.TEMP" Name="ADY" DataType="integer" Length="2" SASFieldName="ADY">
        <Description>
          <TranslatedText xml:lang="en">Analysis Relative Day</TranslatedText>
        </Description>
        <def:Origin Type="Assigned" Source="Sponsor"/>
      </ItemDef>
    </MetaDataVersion>
  </Study>
</ODM>

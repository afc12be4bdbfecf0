<?xml version="1.0" encoding="UTF-8"?>
<ODM xmlns="http://www.cdisc.org/ns/odm/v1.3" xmlns:def="http://www.cdisc.org/ns/def/v2.1" xmlns:xlink="http://www.w3.org/1999/xlink" ODMVersion="1.3.2" FileType="Snapshot" FileOID="ABC101.sdtm.Define-XML_2.1" CreationDateTime="2026-01-15T09:30:00" SourceSystem="yamaa" SourceSystemVersion="1" def:Context="Other">
  <Study OID="STDY.ABC101">
    <GlobalVariables>
      <StudyName>ABC-101</StudyName>
      <StudyDescription>A phase 2 study of ABC in hypertension</StudyDescription>
      <ProtocolName>ABC-101-02</ProtocolName>
    </GlobalVariables>
    <MetaDataVersion OID="MDV.ABC101.sdtm" Name="ABC-101 sdtm metadata" def:DefineVersion="2.1.11">
      <def:Standards>
        <def:Standard OID="STD.SDTMIG" Name="SDTMIG" Type="IG" Version="3.4" Status="Final"/>
      </def:Standards>
      <ItemGroupDef OID="IG.CM" Name="CM" Domain="CM" Purpose="Tabulation" SASDatasetName="CM" Repeating="No" IsReferenceData="No" def:Structure="One record per identifier" def:ArchiveLocationID="LF.CM" def:StandardOID="STD.SDTMIG">
        <Description>
          <TranslatedText xml:lang="en">Concomitant Medications</TranslatedText>
        </Description>
        <ItemRef ItemOID="IT.CM.RECID" OrderNumber="1" Mandatory="Yes" KeySequence="1"/>
        <def:Class Name="INTERVENTIONS"/>
        <def:leaf ID="LF.CM" xlink:href="cm.csv">
          <def:title>cm.csv</def:title>
        </def:leaf>
      </ItemGroupDef>
      <ItemGroupDef OID="IG.FA" Name="FA" Domain="FA" Purpose="Tabulation" SASDatasetName="FA" Repeating="No" IsReferenceData="No" def:Structure="One record per identifier" def:ArchiveLocationID="LF.FA" def:StandardOID="STD.SDTMIG">
        <Description>
          <TranslatedText xml:lang="en">Findings About Events</TranslatedText>
        </Description>
        <ItemRef ItemOID="IT.FA.RECID" OrderNumber="1" Mandatory="Yes" KeySequence="1"/>
        <def:Class Name="FINDINGS ABOUT"/>
        <def:leaf ID="LF.FA" xlink:href="fa.csv">
          <def:title>fa.csv</def:title>
        </def:leaf>
      </ItemGroupDef>
      <ItemGroupDef OID="IG.DI" Name="DI" Domain="DI" Purpose="Tabulation" SASDatasetName="DI" Repeating="No" IsReferenceData="No" def:Structure="One record per identifier" def:ArchiveLocationID="LF.DI" def:StandardOID="STD.SDTMIG">
        <Description>
          <TranslatedText xml:lang="en">Device Identifiers</TranslatedText>
        </Description>
        <ItemRef ItemOID="IT.DI.RECID" OrderNumber="1" Mandatory="Yes" KeySequence="1"/>
        <def:Class Name="STUDY REFERENCE"/>
        <def:leaf ID="LF.DI" xlink:href="di.csv">
          <def:title>di.csv</def:title>
        </def:leaf>
      </ItemGroupDef>
      <ItemDef OID="IT.CM.RECID" Name="RECID" DataType="text" Length="2" SASFieldName="RECID">
        <Description>
          <TranslatedText xml:lang="en">Record Identifier</TranslatedText>
        </Description>
        <def:Origin Type="Assigned" Source="Sponsor"/>
      </ItemDef>
      <ItemDef OID="IT.FA.RECID" Name="RECID" DataType="text" Length="2" SASFieldName="RECID">
        <Description>
          <TranslatedText xml:lang="en">Record Identifier</TranslatedText>
        </Description>
        <def:Origin Type="Assigned" Source="Sponsor"/>
      </ItemDef>
      <ItemDef OID="IT.DI.RECID" Name="RECID" DataType="text" Length="2" SASFieldName="RECID">
        <Description>
          <TranslatedText xml:lang="en">Record Identifier</TranslatedText>
        </Description>
        <def:Origin Type="Assigned" Source="Sponsor"/>
      </ItemDef>
    </MetaDataVersion>
  </Study>
</ODM>

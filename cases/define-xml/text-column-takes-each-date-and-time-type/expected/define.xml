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
      <ItemGroupDef OID="IG.XT" Name="XT" Domain="XT" Purpose="Tabulation" SASDatasetName="XT" Repeating="No" IsReferenceData="No" def:Structure="One record per subject" def:ArchiveLocationID="LF.XT" def:StandardOID="STD.SDTMIG">
        <Description>
          <TranslatedText xml:lang="en">Timing as Collected</TranslatedText>
        </Description>
        <ItemRef ItemOID="IT.XT.USUBJID" OrderNumber="1" Mandatory="Yes" KeySequence="1"/>
        <ItemRef ItemOID="IT.XT.DATE" OrderNumber="2" Mandatory="No"/>
        <ItemRef ItemOID="IT.XT.PDATE" OrderNumber="3" Mandatory="No"/>
        <ItemRef ItemOID="IT.XT.PTIME" OrderNumber="4" Mandatory="No"/>
        <ItemRef ItemOID="IT.XT.IDATE" OrderNumber="5" Mandatory="No"/>
        <ItemRef ItemOID="IT.XT.ITIME" OrderNumber="6" Mandatory="No"/>
        <ItemRef ItemOID="IT.XT.IDTM" OrderNumber="7" Mandatory="No"/>
        <ItemRef ItemOID="IT.XT.INTERVAL" OrderNumber="8" Mandatory="No"/>
        <def:Class Name="SPECIAL PURPOSE"/>
        <def:leaf ID="LF.XT" xlink:href="xt.csv">
          <def:title>xt.csv</def:title>
        </def:leaf>
      </ItemGroupDef>
      <ItemDef OID="IT.XT.USUBJID" Name="USUBJID" DataType="text" Length="6" SASFieldName="USUBJID">
        <Description>
          <TranslatedText xml:lang="en">Unique Subject Identifier</TranslatedText>
        </Description>
        <def:Origin Type="Assigned" Source="Sponsor"/>
      </ItemDef>
      <ItemDef OID="IT.XT.DATE" Name="DATE" DataType="date" SASFieldName="DATE">
        <Description>
          <TranslatedText xml:lang="en">Complete Date</TranslatedText>
        </Description>
        <def:Origin Type="Assigned" Source="Sponsor"/>
      </ItemDef>
      <ItemDef OID="IT.XT.PDATE" Name="PDATE" DataType="partialDate" SASFieldName="PDATE">
        <Description>
          <TranslatedText xml:lang="en">Partial Date</TranslatedText>
        </Description>
        <def:Origin Type="Assigned" Source="Sponsor"/>
      </ItemDef>
      <ItemDef OID="IT.XT.PTIME" Name="PTIME" DataType="partialTime" SASFieldName="PTIME">
        <Description>
          <TranslatedText xml:lang="en">Partial Time</TranslatedText>
        </Description>
        <def:Origin Type="Assigned" Source="Sponsor"/>
      </ItemDef>
      <ItemDef OID="IT.XT.IDATE" Name="IDATE" DataType="incompleteDate" SASFieldName="IDATE">
        <Description>
          <TranslatedText xml:lang="en">Incomplete Date</TranslatedText>
        </Description>
        <def:Origin Type="Assigned" Source="Sponsor"/>
      </ItemDef>
      <ItemDef OID="IT.XT.ITIME" Name="ITIME" DataType="incompleteTime" SASFieldName="ITIME">
        <Description>
          <TranslatedText xml:lang="en">Incomplete Time</TranslatedText>
        </Description>
        <def:Origin Type="Assigned" Source="Sponsor"/>
      </ItemDef>
      <ItemDef OID="IT.XT.IDTM" Name="IDTM" DataType="incompleteDatetime" SASFieldName="IDTM">
        <Description>
          <TranslatedText xml:lang="en">Incomplete Date and Time</TranslatedText>
        </Description>
        <def:Origin Type="Assigned" Source="Sponsor"/>
      </ItemDef>
      <ItemDef OID="IT.XT.INTERVAL" Name="INTERVAL" DataType="intervalDatetime" SASFieldName="INTERVAL">
        <Description>
          <TranslatedText xml:lang="en">Interval</TranslatedText>
        </Description>
        <def:Origin Type="Assigned" Source="Sponsor"/>
      </ItemDef>
    </MetaDataVersion>
  </Study>
</ODM>

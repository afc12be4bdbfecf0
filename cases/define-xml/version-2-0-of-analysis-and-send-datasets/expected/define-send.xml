<?xml version="1.0" encoding="UTF-8"?>
<ODM xmlns="http://www.cdisc.org/ns/odm/v1.3" xmlns:def="http://www.cdisc.org/ns/def/v2.0" xmlns:xlink="http://www.w3.org/1999/xlink" ODMVersion="1.3.2" FileType="Snapshot" FileOID="ABC101.send.Define-XML_2.0" CreationDateTime="2026-01-15T09:30:00" SourceSystem="yamaa" SourceSystemVersion="1">
  <Study OID="STDY.ABC101">
    <GlobalVariables>
      <StudyName>ABC-101</StudyName>
      <StudyDescription>A phase 2 study of ABC in hypertension</StudyDescription>
      <ProtocolName>ABC-101-02</ProtocolName>
    </GlobalVariables>
    <MetaDataVersion OID="MDV.ABC101.send" Name="ABC-101 send metadata" def:DefineVersion="2.0.0" def:StandardName="SEND-IG" def:StandardVersion="3.1.1">
      <ItemGroupDef OID="IG.BW" Name="BW" Domain="BW" Purpose="Tabulation" SASDatasetName="BW" Repeating="No" IsReferenceData="No" def:Structure="One record per subject" def:Class="FINDINGS" def:ArchiveLocationID="LF.BW">
        <Description>
          <TranslatedText xml:lang="en">Body Weight</TranslatedText>
        </Description>
        <ItemRef ItemOID="IT.BW.USUBJID" OrderNumber="1" Mandatory="Yes" KeySequence="1"/>
        <ItemRef ItemOID="IT.BW.BWORRES" OrderNumber="2" Mandatory="No"/>
        <ItemRef ItemOID="IT.BW.BWDY" OrderNumber="3" Mandatory="No" MethodOID="MT.BW.BWDY"/>
        <ItemRef ItemOID="IT.BW.BWFAST" OrderNumber="4" Mandatory="No"/>
        <def:leaf ID="LF.BW" xlink:href="bw.csv">
          <def:title>bw.csv</def:title>
        </def:leaf>
      </ItemGroupDef>
      <ItemDef OID="IT.BW.USUBJID" Name="USUBJID" DataType="text" Length="6" SASFieldName="USUBJID">
        <Description>
          <TranslatedText xml:lang="en">Unique Subject Identifier</TranslatedText>
        </Description>
        <def:Origin Type="OTHER">
          <Description>
            <TranslatedText xml:lang="en">From the animal register</TranslatedText>
          </Description>
        </def:Origin>
      </ItemDef>
      <ItemDef OID="IT.BW.BWORRES" Name="BWORRES" DataType="text" Length="5" SASFieldName="BWORRES">
        <Description>
          <TranslatedText xml:lang="en">Result</TranslatedText>
        </Description>
        <def:Origin Type="COLLECTED"/>
      </ItemDef>
      <ItemDef OID="IT.BW.BWDY" Name="BWDY" DataType="integer" Length="3" SASFieldName="BWDY">
        <Description>
          <TranslatedText xml:lang="en">Study Day</TranslatedText>
        </Description>
        <def:Origin Type="DERIVED"/>
      </ItemDef>
      <ItemDef OID="IT.BW.BWFAST" Name="BWFAST" DataType="text" Length="1" SASFieldName="BWFAST">
        <Description>
          <TranslatedText xml:lang="en">Fasting Status</TranslatedText>
        </Description>
        <def:Origin Type="NOT AVAILABLE">
          <Description>
            <TranslatedText xml:lang="en">Legacy data</TranslatedText>
          </Description>
        </def:Origin>
      </ItemDef>
      <MethodDef OID="MT.BW.BWDY" Name="BW.BWDY" Type="Computation">
        <Description>
          <TranslatedText xml:lang="en">Days from the first dose</TranslatedText>
        </Description>
      </MethodDef>
    </MetaDataVersion>
  </Study>
</ODM>

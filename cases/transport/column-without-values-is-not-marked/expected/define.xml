<?xml version="1.0" encoding="UTF-8"?>
<ODM xmlns="http://www.cdisc.org/ns/odm/v1.3" xmlns:def="http://www.cdisc.org/ns/def/v2.1" xmlns:xlink="http://www.w3.org/1999/xlink" ODMVersion="1.3.2" FileType="Snapshot" FileOID="ABC101.sdtm.Define-XML_2.1" CreationDateTime="2026-01-15T09:30:00" SourceSystem="yamaa" SourceSystemVersion="1" def:Context="Submission">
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
      <def:ValueListDef OID="VL.VS.VSORRES">
        <ItemRef ItemOID="IT.VS.VSORRES.PULSE" OrderNumber="1" Mandatory="No">
          <def:WhereClauseRef WhereClauseOID="WC.VS.VSORRES.PULSE"/>
        </ItemRef>
        <ItemRef ItemOID="IT.VS.VSORRES.TEMP" OrderNumber="2" Mandatory="No">
          <def:WhereClauseRef WhereClauseOID="WC.VS.VSORRES.TEMP"/>
        </ItemRef>
        <ItemRef ItemOID="IT.VS.VSORRES.RESP" OrderNumber="3" Mandatory="No">
          <def:WhereClauseRef WhereClauseOID="WC.VS.VSORRES.RESP"/>
        </ItemRef>
      </def:ValueListDef>
      <def:WhereClauseDef OID="WC.VS.VSORRES.PULSE">
        <RangeCheck Comparator="EQ" SoftHard="Soft" def:ItemOID="IT.VS.VSTESTCD">
          <CheckValue>PULSE</CheckValue>
        </RangeCheck>
      </def:WhereClauseDef>
      <def:WhereClauseDef OID="WC.VS.VSORRES.TEMP">
        <RangeCheck Comparator="EQ" SoftHard="Soft" def:ItemOID="IT.VS.VSTESTCD">
          <CheckValue>TEMP</CheckValue>
        </RangeCheck>
      </def:WhereClauseDef>
      <def:WhereClauseDef OID="WC.VS.VSORRES.RESP">
        <RangeCheck Comparator="EQ" SoftHard="Soft" def:ItemOID="IT.VS.VSTESTCD">
          <CheckValue>RESP</CheckValue>
        </RangeCheck>
      </def:WhereClauseDef>
      <ItemGroupDef OID="IG.VS" Name="VS" Domain="VS" Purpose="Tabulation" SASDatasetName="VS" Repeating="Yes" IsReferenceData="No" def:Structure="One record per test per subject" def:ArchiveLocationID="LF.VS" def:StandardOID="STD.SDTMIG">
        <Description>
          <TranslatedText xml:lang="en">Vital Signs</TranslatedText>
        </Description>
        <ItemRef ItemOID="IT.VS.USUBJID" OrderNumber="1" Mandatory="Yes" KeySequence="1"/>
        <ItemRef ItemOID="IT.VS.VSTESTCD" OrderNumber="2" Mandatory="Yes" KeySequence="2"/>
        <ItemRef ItemOID="IT.VS.VSORRES" OrderNumber="3" Mandatory="No"/>
        <ItemRef ItemOID="IT.VS.VSSTRESN" OrderNumber="4" Mandatory="No"/>
        <ItemRef ItemOID="IT.VS.VSSTAT" OrderNumber="5" Mandatory="No"/>
        <def:Class Name="FINDINGS"/>
        <def:leaf ID="LF.VS" xlink:href="vs.xpt">
          <def:title>vs.xpt</def:title>
        </def:leaf>
      </ItemGroupDef>
      <ItemDef OID="IT.VS.USUBJID" Name="USUBJID" DataType="text" Length="6" SASFieldName="USUBJID">
        <Description>
          <TranslatedText xml:lang="en">Unique Subject Identifier</TranslatedText>
        </Description>
        <def:Origin Type="Assigned" Source="Sponsor"/>
      </ItemDef>
      <ItemDef OID="IT.VS.VSTESTCD" Name="VSTESTCD" DataType="text" Length="5" SASFieldName="VSTESTCD">
        <Description>
          <TranslatedText xml:lang="en">Test Short Name</TranslatedText>
        </Description>
        <def:Origin Type="Assigned" Source="Sponsor"/>
      </ItemDef>
      <ItemDef OID="IT.VS.VSORRES" Name="VSORRES" DataType="text" Length="2" SASFieldName="VSORRES">
        <Description>
          <TranslatedText xml:lang="en">Result</TranslatedText>
        </Description>
        <def:Origin Type="Collected" Source="Vendor"/>
        <def:ValueListRef ValueListOID="VL.VS.VSORRES"/>
      </ItemDef>
      <ItemDef OID="IT.VS.VSORRES.PULSE" Name="VSORRES" DataType="text" Length="2" SASFieldName="VSORRES">
        <Description>
          <TranslatedText xml:lang="en">Result</TranslatedText>
        </Description>
        <def:Origin Type="Collected" Source="Vendor"/>
      </ItemDef>
      <ItemDef OID="IT.VS.VSORRES.TEMP" Name="VSORRES" DataType="text" Length="1" SASFieldName="VSORRES">
        <Description>
          <TranslatedText xml:lang="en">Result</TranslatedText>
        </Description>
        <def:Origin Type="Collected" Source="Vendor"/>
      </ItemDef>
      <ItemDef OID="IT.VS.VSORRES.RESP" Name="VSORRES" DataType="text" Length="1" SASFieldName="VSORRES">
        <Description>
          <TranslatedText xml:lang="en">Result</TranslatedText>
        </Description>
        <def:Origin Type="Collected" Source="Vendor"/>
      </ItemDef>
      <ItemDef OID="IT.VS.VSSTRESN" Name="VSSTRESN" DataType="integer" Length="3" SASFieldName="VSSTRESN">
        <Description>
          <TranslatedText xml:lang="en">Numeric Result</TranslatedText>
        </Description>
        <def:Origin Type="Collected" Source="Vendor"/>
      </ItemDef>
      <ItemDef OID="IT.VS.VSSTAT" Name="VSSTAT" DataType="text" Length="1" SASFieldName="VSSTAT">
        <Description>
          <TranslatedText xml:lang="en">Completion Status</TranslatedText>
        </Description>
        <def:Origin Type="Collected" Source="Vendor"/>
      </ItemDef>
    </MetaDataVersion>
  </Study>
</ODM>

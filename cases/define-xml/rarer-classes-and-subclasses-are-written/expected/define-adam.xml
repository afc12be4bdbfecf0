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
      <ItemGroupDef OID="IG.ADMISC" Name="ADMISC" Purpose="Analysis" SASDatasetName="ADMISC" Repeating="No" IsReferenceData="No" def:Structure="One record per identifier" def:ArchiveLocationID="LF.ADMISC" def:StandardOID="STD.ADaMIG">
        <Description>
          <TranslatedText xml:lang="en">Other Analysis Data</TranslatedText>
        </Description>
        <ItemRef ItemOID="IT.ADMISC.RECID" OrderNumber="1" Mandatory="Yes" KeySequence="1"/>
        <def:Class Name="ADAM OTHER"/>
        <def:leaf ID="LF.ADMISC" xlink:href="admisc.csv">
          <def:title>admisc.csv</def:title>
        </def:leaf>
      </ItemGroupDef>
      <ItemGroupDef OID="IG.ADDL" Name="ADDL" Purpose="Analysis" SASDatasetName="ADDL" Repeating="No" IsReferenceData="No" def:Structure="One record per identifier" def:ArchiveLocationID="LF.ADDL" def:StandardOID="STD.ADaMIG">
        <Description>
          <TranslatedText xml:lang="en">Device-Level Analysis</TranslatedText>
        </Description>
        <ItemRef ItemOID="IT.ADDL.RECID" OrderNumber="1" Mandatory="Yes" KeySequence="1"/>
        <def:Class Name="DEVICE LEVEL ANALYSIS DATASET"/>
        <def:leaf ID="LF.ADDL" xlink:href="addl.csv">
          <def:title>addl.csv</def:title>
        </def:leaf>
      </ItemGroupDef>
      <ItemGroupDef OID="IG.ADMDTTE" Name="ADMDTTE" Purpose="Analysis" SASDatasetName="ADMDTTE" Repeating="No" IsReferenceData="No" def:Structure="One record per identifier" def:ArchiveLocationID="LF.ADMDTTE" def:StandardOID="STD.ADaMIG">
        <Description>
          <TranslatedText xml:lang="en">Time to Device Failure</TranslatedText>
        </Description>
        <ItemRef ItemOID="IT.ADMDTTE.RECID" OrderNumber="1" Mandatory="Yes" KeySequence="1"/>
        <def:Class Name="MEDICAL DEVICE BASIC DATA STRUCTURE">
          <def:SubClass Name="MEDICAL DEVICE TIME-TO-EVENT"/>
        </def:Class>
        <def:leaf ID="LF.ADMDTTE" xlink:href="admdtte.csv">
          <def:title>admdtte.csv</def:title>
        </def:leaf>
      </ItemGroupDef>
      <ItemGroupDef OID="IG.ADDE" Name="ADDE" Purpose="Analysis" SASDatasetName="ADDE" Repeating="No" IsReferenceData="No" def:Structure="One record per identifier" def:ArchiveLocationID="LF.ADDE" def:StandardOID="STD.ADaMIG">
        <Description>
          <TranslatedText xml:lang="en">Device Events</TranslatedText>
        </Description>
        <ItemRef ItemOID="IT.ADDE.RECID" OrderNumber="1" Mandatory="Yes" KeySequence="1"/>
        <def:Class Name="MEDICAL DEVICE OCCURRENCE DATA STRUCTURE"/>
        <def:leaf ID="LF.ADDE" xlink:href="adde.csv">
          <def:title>adde.csv</def:title>
        </def:leaf>
      </ItemGroupDef>
      <ItemGroupDef OID="IG.ADREF" Name="ADREF" Purpose="Analysis" SASDatasetName="ADREF" Repeating="No" IsReferenceData="No" def:Structure="One record per identifier" def:ArchiveLocationID="LF.ADREF" def:StandardOID="STD.ADaMIG">
        <Description>
          <TranslatedText xml:lang="en">Reference Ranges</TranslatedText>
        </Description>
        <ItemRef ItemOID="IT.ADREF.RECID" OrderNumber="1" Mandatory="Yes" KeySequence="1"/>
        <def:Class Name="REFERENCE DATA STRUCTURE"/>
        <def:leaf ID="LF.ADREF" xlink:href="adref.csv">
          <def:title>adref.csv</def:title>
        </def:leaf>
      </ItemGroupDef>
      <ItemGroupDef OID="IG.ADTTE" Name="ADTTE" Purpose="Analysis" SASDatasetName="ADTTE" Repeating="No" IsReferenceData="No" def:Structure="One record per identifier" def:ArchiveLocationID="LF.ADTTE" def:StandardOID="STD.ADaMIG">
        <Description>
          <TranslatedText xml:lang="en">Time to Event</TranslatedText>
        </Description>
        <ItemRef ItemOID="IT.ADTTE.RECID" OrderNumber="1" Mandatory="Yes" KeySequence="1"/>
        <def:Class Name="BASIC DATA STRUCTURE">
          <def:SubClass Name="TIME-TO-EVENT"/>
        </def:Class>
        <def:leaf ID="LF.ADTTE" xlink:href="adtte.csv">
          <def:title>adtte.csv</def:title>
        </def:leaf>
      </ItemGroupDef>
      <ItemGroupDef OID="IG.ADNCA" Name="ADNCA" Purpose="Analysis" SASDatasetName="ADNCA" Repeating="No" IsReferenceData="No" def:Structure="One record per identifier" def:ArchiveLocationID="LF.ADNCA" def:StandardOID="STD.ADaMIG">
        <Description>
          <TranslatedText xml:lang="en">Concentrations for NCA</TranslatedText>
        </Description>
        <ItemRef ItemOID="IT.ADNCA.RECID" OrderNumber="1" Mandatory="Yes" KeySequence="1"/>
        <def:Class Name="BASIC DATA STRUCTURE">
          <def:SubClass Name="NON-COMPARTMENTAL ANALYSIS"/>
        </def:Class>
        <def:leaf ID="LF.ADNCA" xlink:href="adnca.csv">
          <def:title>adnca.csv</def:title>
        </def:leaf>
      </ItemGroupDef>
      <ItemGroupDef OID="IG.ADPPK" Name="ADPPK" Purpose="Analysis" SASDatasetName="ADPPK" Repeating="No" IsReferenceData="No" def:Structure="One record per identifier" def:ArchiveLocationID="LF.ADPPK" def:StandardOID="STD.ADaMIG">
        <Description>
          <TranslatedText xml:lang="en">Population PK</TranslatedText>
        </Description>
        <ItemRef ItemOID="IT.ADPPK.RECID" OrderNumber="1" Mandatory="Yes" KeySequence="1"/>
        <def:Class Name="BASIC DATA STRUCTURE">
          <def:SubClass Name="POPULATION PHARMACOKINETIC ANALYSIS"/>
        </def:Class>
        <def:leaf ID="LF.ADPPK" xlink:href="adppk.csv">
          <def:title>adppk.csv</def:title>
        </def:leaf>
      </ItemGroupDef>
      <ItemDef OID="IT.ADMISC.RECID" Name="RECID" DataType="text" Length="2" SASFieldName="RECID">
        <Description>
          <TranslatedText xml:lang="en">Record Identifier</TranslatedText>
        </Description>
        <def:Origin Type="Assigned" Source="Sponsor"/>
      </ItemDef>
      <ItemDef OID="IT.ADDL.RECID" Name="RECID" DataType="text" Length="2" SASFieldName="RECID">
        <Description>
          <TranslatedText xml:lang="en">Record Identifier</TranslatedText>
        </Description>
        <def:Origin Type="Assigned" Source="Sponsor"/>
      </ItemDef>
      <ItemDef OID="IT.ADMDTTE.RECID" Name="RECID" DataType="text" Length="2" SASFieldName="RECID">
        <Description>
          <TranslatedText xml:lang="en">Record Identifier</TranslatedText>
        </Description>
        <def:Origin Type="Assigned" Source="Sponsor"/>
      </ItemDef>
      <ItemDef OID="IT.ADDE.RECID" Name="RECID" DataType="text" Length="2" SASFieldName="RECID">
        <Description>
          <TranslatedText xml:lang="en">Record Identifier</TranslatedText>
        </Description>
        <def:Origin Type="Assigned" Source="Sponsor"/>
      </ItemDef>
      <ItemDef OID="IT.ADREF.RECID" Name="RECID" DataType="text" Length="2" SASFieldName="RECID">
        <Description>
          <TranslatedText xml:lang="en">Record Identifier</TranslatedText>
        </Description>
        <def:Origin Type="Assigned" Source="Sponsor"/>
      </ItemDef>
      <ItemDef OID="IT.ADTTE.RECID" Name="RECID" DataType="text" Length="2" SASFieldName="RECID">
        <Description>
          <TranslatedText xml:lang="en">Record Identifier</TranslatedText>
        </Description>
        <def:Origin Type="Assigned" Source="Sponsor"/>
      </ItemDef>
      <ItemDef OID="IT.ADNCA.RECID" Name="RECID" DataType="text" Length="2" SASFieldName="RECID">
        <Description>
          <TranslatedText xml:lang="en">Record Identifier</TranslatedText>
        </Description>
        <def:Origin Type="Assigned" Source="Sponsor"/>
      </ItemDef>
      <ItemDef OID="IT.ADPPK.RECID" Name="RECID" DataType="text" Length="2" SASFieldName="RECID">
        <Description>
          <TranslatedText xml:lang="en">Record Identifier</TranslatedText>
        </Description>
        <def:Origin Type="Assigned" Source="Sponsor"/>
      </ItemDef>
    </MetaDataVersion>
  </Study>
</ODM>

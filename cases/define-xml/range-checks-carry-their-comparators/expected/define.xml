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
      <def:ValueListDef OID="VL.ADLB.METHOD">
        <ItemRef ItemOID="IT.ADLB.METHOD.A" OrderNumber="1" Mandatory="No">
          <def:WhereClauseRef WhereClauseOID="WC.ADLB.METHOD.A"/>
        </ItemRef>
        <ItemRef ItemOID="IT.ADLB.METHOD.B" OrderNumber="2" Mandatory="No">
          <def:WhereClauseRef WhereClauseOID="WC.ADLB.METHOD.B"/>
        </ItemRef>
        <ItemRef ItemOID="IT.ADLB.METHOD.C" OrderNumber="3" Mandatory="No">
          <def:WhereClauseRef WhereClauseOID="WC.ADLB.METHOD.C"/>
        </ItemRef>
        <ItemRef ItemOID="IT.ADLB.METHOD.D" OrderNumber="4" Mandatory="No">
          <def:WhereClauseRef WhereClauseOID="WC.ADLB.METHOD.D"/>
        </ItemRef>
        <ItemRef ItemOID="IT.ADLB.METHOD.E" OrderNumber="5" Mandatory="No">
          <def:WhereClauseRef WhereClauseOID="WC.ADLB.METHOD.E"/>
        </ItemRef>
        <ItemRef ItemOID="IT.ADLB.METHOD.F" OrderNumber="6" Mandatory="No">
          <def:WhereClauseRef WhereClauseOID="WC.ADLB.METHOD.F"/>
        </ItemRef>
      </def:ValueListDef>
      <def:WhereClauseDef OID="WC.ADLB.METHOD.A">
        <RangeCheck Comparator="EQ" SoftHard="Soft" def:ItemOID="IT.ADLB.PARAMCD">
          <CheckValue>ALT</CheckValue>
        </RangeCheck>
      </def:WhereClauseDef>
      <def:WhereClauseDef OID="WC.ADLB.METHOD.B">
        <RangeCheck Comparator="IN" SoftHard="Soft" def:ItemOID="IT.ADLB.PARAMCD">
          <CheckValue>AST</CheckValue>
          <CheckValue>GGT</CheckValue>
        </RangeCheck>
      </def:WhereClauseDef>
      <def:WhereClauseDef OID="WC.ADLB.METHOD.C">
        <RangeCheck Comparator="GE" SoftHard="Soft" def:ItemOID="IT.ADLB.ADT">
          <CheckValue>24166</CheckValue>
        </RangeCheck>
      </def:WhereClauseDef>
      <def:WhereClauseDef OID="WC.ADLB.METHOD.D">
        <RangeCheck Comparator="LT" SoftHard="Soft" def:ItemOID="IT.ADLB.ADTM">
          <CheckValue>86430</CheckValue>
        </RangeCheck>
      </def:WhereClauseDef>
      <def:WhereClauseDef OID="WC.ADLB.METHOD.E">
        <RangeCheck Comparator="LE" SoftHard="Soft" def:ItemOID="IT.ADLB.ADY">
          <CheckValue>-1</CheckValue>
        </RangeCheck>
      </def:WhereClauseDef>
      <def:WhereClauseDef OID="WC.ADLB.METHOD.F">
        <RangeCheck Comparator="GT" SoftHard="Soft" def:ItemOID="IT.ADLB.AVAL">
          <CheckValue>0.50</CheckValue>
        </RangeCheck>
      </def:WhereClauseDef>
      <ItemGroupDef OID="IG.ADLB" Name="ADLB" Purpose="Analysis" SASDatasetName="ADLB" Repeating="No" IsReferenceData="No" def:Structure="One record per subject" def:ArchiveLocationID="LF.ADLB" def:StandardOID="STD.ADaMIG">
        <Description>
          <TranslatedText xml:lang="en">Laboratory Analysis</TranslatedText>
        </Description>
        <ItemRef ItemOID="IT.ADLB.USUBJID" OrderNumber="1" Mandatory="Yes" KeySequence="1"/>
        <ItemRef ItemOID="IT.ADLB.PARAMCD" OrderNumber="2" Mandatory="Yes"/>
        <ItemRef ItemOID="IT.ADLB.ADT" OrderNumber="3" Mandatory="No"/>
        <ItemRef ItemOID="IT.ADLB.ADTM" OrderNumber="4" Mandatory="No"/>
        <ItemRef ItemOID="IT.ADLB.ADY" OrderNumber="5" Mandatory="No"/>
        <ItemRef ItemOID="IT.ADLB.AVAL" OrderNumber="6" Mandatory="No"/>
        <ItemRef ItemOID="IT.ADLB.METHOD" OrderNumber="7" Mandatory="No"/>
        <def:Class Name="BASIC DATA STRUCTURE"/>
        <def:leaf ID="LF.ADLB" xlink:href="adlb.csv">
          <def:title>adlb.csv</def:title>
        </def:leaf>
      </ItemGroupDef>
      <ItemDef OID="IT.ADLB.USUBJID" Name="USUBJID" DataType="text" Length="6" SASFieldName="USUBJID">
        <Description>
          <TranslatedText xml:lang="en">Unique Subject Identifier</TranslatedText>
        </Description>
        <def:Origin Type="Assigned" Source="Sponsor"/>
      </ItemDef>
      <ItemDef OID="IT.ADLB.PARAMCD" Name="PARAMCD" DataType="text" Length="8" SASFieldName="PARAMCD">
        <Description>
          <TranslatedText xml:lang="en">Parameter Code</TranslatedText>
        </Description>
        <def:Origin Type="Assigned" Source="Sponsor"/>
      </ItemDef>
      <ItemDef OID="IT.ADLB.ADT" Name="ADT" DataType="integer" Length="8" SASFieldName="ADT" def:DisplayFormat="DATE9.">
        <Description>
          <TranslatedText xml:lang="en">Analysis Date</TranslatedText>
        </Description>
        <def:Origin Type="Assigned" Source="Sponsor"/>
      </ItemDef>
      <ItemDef OID="IT.ADLB.ADTM" Name="ADTM" DataType="integer" Length="8" SASFieldName="ADTM" def:DisplayFormat="DATETIME20.">
        <Description>
          <TranslatedText xml:lang="en">Analysis Datetime</TranslatedText>
        </Description>
        <def:Origin Type="Assigned" Source="Sponsor"/>
      </ItemDef>
      <ItemDef OID="IT.ADLB.ADY" Name="ADY" DataType="integer" Length="3" SASFieldName="ADY">
        <Description>
          <TranslatedText xml:lang="en">Analysis Day</TranslatedText>
        </Description>
        <def:Origin Type="Assigned" Source="Sponsor"/>
      </ItemDef>
      <ItemDef OID="IT.ADLB.AVAL" Name="AVAL" DataType="float" Length="8" SignificantDigits="2" SASFieldName="AVAL">
        <Description>
          <TranslatedText xml:lang="en">Analysis Value</TranslatedText>
        </Description>
        <def:Origin Type="Assigned" Source="Sponsor"/>
      </ItemDef>
      <ItemDef OID="IT.ADLB.METHOD" Name="METHOD" DataType="text" Length="8" SASFieldName="METHOD">
        <Description>
          <TranslatedText xml:lang="en">Assay Method</TranslatedText>
        </Description>
        <def:Origin Type="Assigned" Source="Sponsor"/>
        <def:ValueListRef ValueListOID="VL.ADLB.METHOD"/>
      </ItemDef>
      <ItemDef OID="IT.ADLB.METHOD.A" Name="METHOD" DataType="text" Length="8" SASFieldName="METHOD">
        <Description>
          <TranslatedText xml:lang="en">Assay Method</TranslatedText>
        </Description>
        <def:Origin Type="Assigned" Source="Sponsor"/>
      </ItemDef>
      <ItemDef OID="IT.ADLB.METHOD.B" Name="METHOD" DataType="text" Length="8" SASFieldName="METHOD">
        <Description>
          <TranslatedText xml:lang="en">Assay Method</TranslatedText>
        </Description>
        <def:Origin Type="Assigned" Source="Sponsor"/>
      </ItemDef>
      <ItemDef OID="IT.ADLB.METHOD.C" Name="METHOD" DataType="text" Length="8" SASFieldName="METHOD">
        <Description>
          <TranslatedText xml:lang="en">Assay Method</TranslatedText>
        </Description>
        <def:Origin Type="Assigned" Source="Sponsor"/>
      </ItemDef>
      <ItemDef OID="IT.ADLB.METHOD.D" Name="METHOD" DataType="text" Length="8" SASFieldName="METHOD">
        <Description>
          <TranslatedText xml:lang="en">Assay Method</TranslatedText>
        </Description>
        <def:Origin Type="Assigned" Source="Sponsor"/>
      </ItemDef>
      <ItemDef OID="IT.ADLB.METHOD.E" Name="METHOD" DataType="text" Length="8" SASFieldName="METHOD">
        <Description>
          <TranslatedText xml:lang="en">Assay Method</TranslatedText>
        </Description>
        <def:Origin Type="Assigned" Source="Sponsor"/>
      </ItemDef>
      <ItemDef OID="IT.ADLB.METHOD.F" Name="METHOD" DataType="text" Length="8" SASFieldName="METHOD">
        <Description>
          <TranslatedText xml:lang="en">Assay Method</TranslatedText>
        </Description>
        <def:Origin Type="Assigned" Source="Sponsor"/>
      </ItemDef>
    </MetaDataVersion>
  </Study>
</ODM>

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
      <ItemGroupDef OID="IG.XL" Name="XL" Domain="XL" Purpose="Tabulation" SASDatasetName="XL" Repeating="Yes" IsReferenceData="No" def:Structure="One record per test" def:ArchiveLocationID="LF.XL" def:StandardOID="STD.SDTMIG">
        <Description>
          <TranslatedText xml:lang="en">Retested Laboratory Results</TranslatedText>
        </Description>
        <ItemRef ItemOID="IT.XL.LBTESTCD" OrderNumber="1" Mandatory="Yes" KeySequence="1" Role="Topic"/>
        <ItemRef ItemOID="IT.XL.LBTEST" OrderNumber="2" Mandatory="Yes" Role="Synonym Qualifier"/>
        <ItemRef ItemOID="IT.XL.LBCAT" OrderNumber="3" Mandatory="No" Role="Grouping Qualifier"/>
        <ItemRef ItemOID="IT.XL.LBORRES" OrderNumber="4" Mandatory="No" Role="Result Qualifier"/>
        <ItemRef ItemOID="IT.XL.LBORRESU" OrderNumber="5" Mandatory="No" Role="Variable Qualifier"/>
        <ItemRef ItemOID="IT.XL.LBNAM" OrderNumber="6" Mandatory="No" Role="Record Qualifier"/>
        <ItemRef ItemOID="IT.XL.LBRULE" OrderNumber="7" Mandatory="No" Role="Rule"/>
        <ItemRef ItemOID="IT.XL.VISIT" OrderNumber="8" Mandatory="No" Role="Timing"/>
        <def:Class Name="FINDINGS"/>
        <def:leaf ID="LF.XL" xlink:href="xl.csv">
          <def:title>xl.csv</def:title>
        </def:leaf>
      </ItemGroupDef>
      <ItemDef OID="IT.XL.LBTESTCD" Name="LBTESTCD" DataType="text" Length="10" SASFieldName="LBTESTCD">
        <Description>
          <TranslatedText xml:lang="en">Lab Test Short Name</TranslatedText>
        </Description>
        <def:Origin Type="Predecessor">
          <Description>
            <TranslatedText xml:lang="en">LB.LBTESTCD</TranslatedText>
          </Description>
        </def:Origin>
      </ItemDef>
      <ItemDef OID="IT.XL.LBTEST" Name="LBTEST" DataType="text" Length="10" SASFieldName="LBTEST">
        <Description>
          <TranslatedText xml:lang="en">Lab Test Name</TranslatedText>
        </Description>
        <def:Origin Type="Predecessor">
          <Description>
            <TranslatedText xml:lang="en">LB.LBTEST</TranslatedText>
          </Description>
        </def:Origin>
      </ItemDef>
      <ItemDef OID="IT.XL.LBCAT" Name="LBCAT" DataType="text" Length="10" SASFieldName="LBCAT">
        <Description>
          <TranslatedText xml:lang="en">Category for Lab Test</TranslatedText>
        </Description>
        <def:Origin Type="Predecessor">
          <Description>
            <TranslatedText xml:lang="en">LB.LBCAT</TranslatedText>
          </Description>
        </def:Origin>
      </ItemDef>
      <ItemDef OID="IT.XL.LBORRES" Name="LBORRES" DataType="text" Length="10" SASFieldName="LBORRES">
        <Description>
          <TranslatedText xml:lang="en">Result in Original Units</TranslatedText>
        </Description>
        <def:Origin Type="Predecessor">
          <Description>
            <TranslatedText xml:lang="en">LB.LBORRES</TranslatedText>
          </Description>
        </def:Origin>
      </ItemDef>
      <ItemDef OID="IT.XL.LBORRESU" Name="LBORRESU" DataType="text" Length="10" SASFieldName="LBORRESU">
        <Description>
          <TranslatedText xml:lang="en">Original Units</TranslatedText>
        </Description>
        <def:Origin Type="Predecessor">
          <Description>
            <TranslatedText xml:lang="en">LB.LBORRESU</TranslatedText>
          </Description>
        </def:Origin>
      </ItemDef>
      <ItemDef OID="IT.XL.LBNAM" Name="LBNAM" DataType="text" Length="10" SASFieldName="LBNAM">
        <Description>
          <TranslatedText xml:lang="en">Vendor Name</TranslatedText>
        </Description>
        <def:Origin Type="Predecessor">
          <Description>
            <TranslatedText xml:lang="en">LB.LBNAM</TranslatedText>
          </Description>
        </def:Origin>
      </ItemDef>
      <ItemDef OID="IT.XL.LBRULE" Name="LBRULE" DataType="text" Length="10" SASFieldName="LBRULE">
        <Description>
          <TranslatedText xml:lang="en">Rule for Retesting</TranslatedText>
        </Description>
        <def:Origin Type="Predecessor">
          <Description>
            <TranslatedText xml:lang="en">LB.LBRULE</TranslatedText>
          </Description>
        </def:Origin>
      </ItemDef>
      <ItemDef OID="IT.XL.VISIT" Name="VISIT" DataType="text" Length="10" SASFieldName="VISIT">
        <Description>
          <TranslatedText xml:lang="en">Visit Name</TranslatedText>
        </Description>
        <def:Origin Type="Predecessor">
          <Description>
            <TranslatedText xml:lang="en">LB.VISIT</TranslatedText>
          </Description>
        </def:Origin>
      </ItemDef>
    </MetaDataVersion>
  </Study>
</ODM>

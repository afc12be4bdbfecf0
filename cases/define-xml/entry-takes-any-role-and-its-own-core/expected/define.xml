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
      <def:ValueListDef OID="VL.LB.LBORRES">
        <ItemRef ItemOID="IT.LB.LBORRES.IDENT" OrderNumber="1" Mandatory="Yes" Role="Identifier">
          <def:WhereClauseRef WhereClauseOID="WC.LB.LBORRES.IDENT"/>
        </ItemRef>
        <ItemRef ItemOID="IT.LB.LBORRES.TOPIC" OrderNumber="2" Mandatory="No" Role="Topic">
          <def:WhereClauseRef WhereClauseOID="WC.LB.LBORRES.TOPIC"/>
        </ItemRef>
        <ItemRef ItemOID="IT.LB.LBORRES.TIMING" OrderNumber="3" Mandatory="No" Role="Timing">
          <def:WhereClauseRef WhereClauseOID="WC.LB.LBORRES.TIMING"/>
        </ItemRef>
        <ItemRef ItemOID="IT.LB.LBORRES.GROUPING" OrderNumber="4" Mandatory="No" Role="Grouping Qualifier">
          <def:WhereClauseRef WhereClauseOID="WC.LB.LBORRES.GROUPING"/>
        </ItemRef>
        <ItemRef ItemOID="IT.LB.LBORRES.RESULT" OrderNumber="5" Mandatory="No" Role="Result Qualifier">
          <def:WhereClauseRef WhereClauseOID="WC.LB.LBORRES.RESULT"/>
        </ItemRef>
        <ItemRef ItemOID="IT.LB.LBORRES.SYNONYM" OrderNumber="6" Mandatory="No" Role="Synonym Qualifier">
          <def:WhereClauseRef WhereClauseOID="WC.LB.LBORRES.SYNONYM"/>
        </ItemRef>
        <ItemRef ItemOID="IT.LB.LBORRES.VARIABLE" OrderNumber="7" Mandatory="No" Role="Variable Qualifier">
          <def:WhereClauseRef WhereClauseOID="WC.LB.LBORRES.VARIABLE"/>
        </ItemRef>
        <ItemRef ItemOID="IT.LB.LBORRES.RULE" OrderNumber="8" Mandatory="No" Role="Rule">
          <def:WhereClauseRef WhereClauseOID="WC.LB.LBORRES.RULE"/>
        </ItemRef>
      </def:ValueListDef>
      <def:WhereClauseDef OID="WC.LB.LBORRES.IDENT">
        <RangeCheck Comparator="EQ" SoftHard="Soft" def:ItemOID="IT.LB.LBTESTCD">
          <CheckValue>IDENT</CheckValue>
        </RangeCheck>
      </def:WhereClauseDef>
      <def:WhereClauseDef OID="WC.LB.LBORRES.TOPIC">
        <RangeCheck Comparator="EQ" SoftHard="Soft" def:ItemOID="IT.LB.LBTESTCD">
          <CheckValue>TOPIC</CheckValue>
        </RangeCheck>
      </def:WhereClauseDef>
      <def:WhereClauseDef OID="WC.LB.LBORRES.TIMING">
        <RangeCheck Comparator="EQ" SoftHard="Soft" def:ItemOID="IT.LB.LBTESTCD">
          <CheckValue>TIMING</CheckValue>
        </RangeCheck>
      </def:WhereClauseDef>
      <def:WhereClauseDef OID="WC.LB.LBORRES.GROUPING">
        <RangeCheck Comparator="EQ" SoftHard="Soft" def:ItemOID="IT.LB.LBTESTCD">
          <CheckValue>GROUPING</CheckValue>
        </RangeCheck>
      </def:WhereClauseDef>
      <def:WhereClauseDef OID="WC.LB.LBORRES.RESULT">
        <RangeCheck Comparator="EQ" SoftHard="Soft" def:ItemOID="IT.LB.LBTESTCD">
          <CheckValue>RESULT</CheckValue>
        </RangeCheck>
      </def:WhereClauseDef>
      <def:WhereClauseDef OID="WC.LB.LBORRES.SYNONYM">
        <RangeCheck Comparator="EQ" SoftHard="Soft" def:ItemOID="IT.LB.LBTESTCD">
          <CheckValue>SYNONYM</CheckValue>
        </RangeCheck>
      </def:WhereClauseDef>
      <def:WhereClauseDef OID="WC.LB.LBORRES.VARIABLE">
        <RangeCheck Comparator="EQ" SoftHard="Soft" def:ItemOID="IT.LB.LBTESTCD">
          <CheckValue>VARIABLE</CheckValue>
        </RangeCheck>
      </def:WhereClauseDef>
      <def:WhereClauseDef OID="WC.LB.LBORRES.RULE">
        <RangeCheck Comparator="EQ" SoftHard="Soft" def:ItemOID="IT.LB.LBTESTCD">
          <CheckValue>RULE</CheckValue>
        </RangeCheck>
      </def:WhereClauseDef>
      <ItemGroupDef OID="IG.LB" Name="LB" Domain="LB" Purpose="Tabulation" SASDatasetName="LB" Repeating="Yes" IsReferenceData="No" def:Structure="One record per test per subject" def:ArchiveLocationID="LF.LB" def:StandardOID="STD.SDTMIG">
        <Description>
          <TranslatedText xml:lang="en">Laboratory Test Results</TranslatedText>
        </Description>
        <ItemRef ItemOID="IT.LB.USUBJID" OrderNumber="1" Mandatory="Yes" KeySequence="1" Role="Identifier"/>
        <ItemRef ItemOID="IT.LB.LBTESTCD" OrderNumber="2" Mandatory="Yes" KeySequence="2" Role="Topic"/>
        <ItemRef ItemOID="IT.LB.LBCAT" OrderNumber="3" Mandatory="No" Role="Grouping Qualifier"/>
        <ItemRef ItemOID="IT.LB.LBORRESU" OrderNumber="4" Mandatory="No" Role="Variable Qualifier"/>
        <ItemRef ItemOID="IT.LB.LBRULE" OrderNumber="5" Mandatory="No" Role="Rule" MethodOID="MT.LB.LBRULE"/>
        <ItemRef ItemOID="IT.LB.LBORRES" OrderNumber="6" Mandatory="No" Role="Record Qualifier"/>
        <def:Class Name="FINDINGS"/>
        <def:leaf ID="LF.LB" xlink:href="lb.csv">
          <def:title>lb.csv</def:title>
        </def:leaf>
      </ItemGroupDef>
      <ItemDef OID="IT.LB.USUBJID" Name="USUBJID" DataType="text" Length="6" SASFieldName="USUBJID">
        <Description>
          <TranslatedText xml:lang="en">Unique Subject Identifier</TranslatedText>
        </Description>
        <def:Origin Type="Assigned" Source="Sponsor"/>
      </ItemDef>
      <ItemDef OID="IT.LB.LBTESTCD" Name="LBTESTCD" DataType="text" Length="8" SASFieldName="LBTESTCD">
        <Description>
          <TranslatedText xml:lang="en">Lab Test Short Name</TranslatedText>
        </Description>
        <def:Origin Type="Assigned" Source="Sponsor"/>
      </ItemDef>
      <ItemDef OID="IT.LB.LBCAT" Name="LBCAT" DataType="text" Length="10" SASFieldName="LBCAT">
        <Description>
          <TranslatedText xml:lang="en">Category for Lab Test</TranslatedText>
        </Description>
        <def:Origin Type="Assigned" Source="Sponsor"/>
      </ItemDef>
      <ItemDef OID="IT.LB.LBORRESU" Name="LBORRESU" DataType="text" Length="10" SASFieldName="LBORRESU">
        <Description>
          <TranslatedText xml:lang="en">Original Units</TranslatedText>
        </Description>
        <def:Origin Type="Assigned" Source="Sponsor"/>
      </ItemDef>
      <ItemDef OID="IT.LB.LBRULE" Name="LBRULE" DataType="text" Length="20" SASFieldName="LBRULE">
        <Description>
          <TranslatedText xml:lang="en">Rule for Retesting</TranslatedText>
        </Description>
        <def:Origin Type="Derived" Source="Sponsor"/>
      </ItemDef>
      <ItemDef OID="IT.LB.LBORRES" Name="LBORRES" DataType="text" Length="20" SASFieldName="LBORRES">
        <Description>
          <TranslatedText xml:lang="en">Result in Original Units</TranslatedText>
        </Description>
        <def:Origin Type="Assigned" Source="Sponsor"/>
        <def:ValueListRef ValueListOID="VL.LB.LBORRES"/>
      </ItemDef>
      <ItemDef OID="IT.LB.LBORRES.IDENT" Name="LBORRES" DataType="text" Length="20" SASFieldName="LBORRES">
        <Description>
          <TranslatedText xml:lang="en">Result in Original Units</TranslatedText>
        </Description>
        <def:Origin Type="Assigned" Source="Sponsor"/>
      </ItemDef>
      <ItemDef OID="IT.LB.LBORRES.TOPIC" Name="LBORRES" DataType="text" Length="20" SASFieldName="LBORRES">
        <Description>
          <TranslatedText xml:lang="en">Result in Original Units</TranslatedText>
        </Description>
        <def:Origin Type="Assigned" Source="Sponsor"/>
      </ItemDef>
      <ItemDef OID="IT.LB.LBORRES.TIMING" Name="LBORRES" DataType="text" Length="20" SASFieldName="LBORRES">
        <Description>
          <TranslatedText xml:lang="en">Result in Original Units</TranslatedText>
        </Description>
        <def:Origin Type="Assigned" Source="Sponsor"/>
      </ItemDef>
      <ItemDef OID="IT.LB.LBORRES.GROUPING" Name="LBORRES" DataType="text" Length="20" SASFieldName="LBORRES">
        <Description>
          <TranslatedText xml:lang="en">Result in Original Units</TranslatedText>
        </Description>
        <def:Origin Type="Assigned" Source="Sponsor"/>
      </ItemDef>
      <ItemDef OID="IT.LB.LBORRES.RESULT" Name="LBORRES" DataType="text" Length="20" SASFieldName="LBORRES">
        <Description>
          <TranslatedText xml:lang="en">Result in Original Units</TranslatedText>
        </Description>
        <def:Origin Type="Assigned" Source="Sponsor"/>
      </ItemDef>
      <ItemDef OID="IT.LB.LBORRES.SYNONYM" Name="LBORRES" DataType="text" Length="20" SASFieldName="LBORRES">
        <Description>
          <TranslatedText xml:lang="en">Result in Original Units</TranslatedText>
        </Description>
        <def:Origin Type="Assigned" Source="Sponsor"/>
      </ItemDef>
      <ItemDef OID="IT.LB.LBORRES.VARIABLE" Name="LBORRES" DataType="text" Length="20" SASFieldName="LBORRES">
        <Description>
          <TranslatedText xml:lang="en">Result in Original Units</TranslatedText>
        </Description>
        <def:Origin Type="Assigned" Source="Sponsor"/>
      </ItemDef>
      <ItemDef OID="IT.LB.LBORRES.RULE" Name="LBORRES" DataType="text" Length="20" SASFieldName="LBORRES">
        <Description>
          <TranslatedText xml:lang="en">Result in Original Units</TranslatedText>
        </Description>
        <def:Origin Type="Assigned" Source="Sponsor"/>
      </ItemDef>
      <MethodDef OID="MT.LB.LBRULE" Name="LB.LBRULE" Type="Computation">
        <Description>
          <TranslatedText xml:lang="en">As the laboratory reports it</TranslatedText>
        </Description>
      </MethodDef>
    </MetaDataVersion>
  </Study>
</ODM>

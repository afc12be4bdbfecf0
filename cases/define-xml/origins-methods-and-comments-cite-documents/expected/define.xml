<?xml version="1.0" encoding="UTF-8"?>
<?xml-stylesheet type="text/xsl" href="define2-1.xsl"?>
<ODM xmlns="http://www.cdisc.org/ns/odm/v1.3" xmlns:def="http://www.cdisc.org/ns/def/v2.1" xmlns:xlink="http://www.w3.org/1999/xlink" ODMVersion="1.3.2" FileType="Snapshot" FileOID="ABC101.final" CreationDateTime="2026-01-15T09:30:00" Originator="Example Pharma &amp; Co" SourceSystem="yamaa" SourceSystemVersion="1" def:Context="Other">
  <Study OID="STDY.ABC101">
    <GlobalVariables>
      <StudyName>ABC-101</StudyName>
      <StudyDescription>A phase 2 study of ABC in hypertension</StudyDescription>
      <ProtocolName>ABC-101-02</ProtocolName>
    </GlobalVariables>
    <MetaDataVersion OID="MDV.LOCK-1" Name="First lock" Description="As locked in January" def:DefineVersion="2.1.11">
      <def:Standards>
        <def:Standard OID="STD.SDTMIG" Name="SDTMIG" Type="IG" Version="3.4" Status="Final"/>
      </def:Standards>
      <def:AnnotatedCRF>
        <def:DocumentRef leafID="LF.ACRF"/>
      </def:AnnotatedCRF>
      <def:SupplementalDoc>
        <def:DocumentRef leafID="LF.CSDRG"/>
      </def:SupplementalDoc>
      <ItemGroupDef OID="IG.DM" Name="DM" Domain="DM" Purpose="Tabulation" SASDatasetName="DM" Repeating="No" IsReferenceData="No" def:Structure="One record per subject" def:ArchiveLocationID="LF.DM" def:StandardOID="STD.SDTMIG" def:CommentOID="COM.DM">
        <Description>
          <TranslatedText xml:lang="en-GB">Demographics</TranslatedText>
        </Description>
        <ItemRef ItemOID="IT.DM.USUBJID" OrderNumber="1" Mandatory="Yes" KeySequence="2" Role="Identifier"/>
        <ItemRef ItemOID="IT.DM.STUDYID" OrderNumber="2" Mandatory="Yes" KeySequence="1" Role="Identifier"/>
        <ItemRef ItemOID="IT.DM.RACE" OrderNumber="3" Mandatory="No" Role="Record Qualifier"/>
        <ItemRef ItemOID="IT.DM.AGE" OrderNumber="4" Mandatory="Yes" MethodOID="MT.DM.AGE"/>
        <ItemRef ItemOID="IT.DM.DMDY" OrderNumber="5" Mandatory="No" Role="Timing" MethodOID="MT.DM.DMDY"/>
        <def:Class Name="SPECIAL PURPOSE"/>
        <def:leaf ID="LF.DM" xlink:href="dm.csv">
          <def:title>dm.csv</def:title>
        </def:leaf>
      </ItemGroupDef>
      <ItemDef OID="IT.DM.USUBJID" Name="USUBJID" DataType="text" Length="6" SASFieldName="USUBJID">
        <Description>
          <TranslatedText xml:lang="en-GB">Unique Subject Identifier</TranslatedText>
        </Description>
        <def:Origin Type="Assigned" Source="Sponsor"/>
      </ItemDef>
      <ItemDef OID="IT.DM.STUDYID" Name="STUDYID" DataType="text" Length="6" SASFieldName="STUDYID">
        <Description>
          <TranslatedText xml:lang="en-GB">Study Identifier</TranslatedText>
        </Description>
        <def:Origin Type="Protocol" Source="Sponsor"/>
      </ItemDef>
      <ItemDef OID="IT.DM.RACE" Name="RACE" DataType="text" Length="20" SASFieldName="RACE" def:CommentOID="COM.DM.RACE">
        <Description>
          <TranslatedText xml:lang="en-GB">Race</TranslatedText>
        </Description>
        <def:Origin Type="Collected" Source="Subject">
          <def:DocumentRef leafID="LF.ACRF">
            <def:PDFPageRef PageRefs="3 4" Type="PhysicalRef"/>
          </def:DocumentRef>
        </def:Origin>
        <def:Origin Type="Other" Source="Investigator">
          <Description>
            <TranslatedText xml:lang="en-GB">From the referral letter</TranslatedText>
          </Description>
        </def:Origin>
      </ItemDef>
      <ItemDef OID="IT.DM.AGE" Name="AGE" DataType="integer" Length="3" SASFieldName="AGE">
        <Description>
          <TranslatedText xml:lang="en-GB">Age</TranslatedText>
        </Description>
        <def:Origin Type="Derived" Source="Vendor"/>
      </ItemDef>
      <ItemDef OID="IT.DM.DMDY" Name="DMDY" DataType="integer" Length="3" SASFieldName="DMDY">
        <Description>
          <TranslatedText xml:lang="en-GB">Study Day of Collection</TranslatedText>
        </Description>
        <def:Origin Type="Derived" Source="Sponsor"/>
      </ItemDef>
      <MethodDef OID="MT.DM.AGE" Name="Age &quot;at consent&quot; &lt;years&gt;" Type="Imputation">
        <Description>
          <TranslatedText xml:lang="en-GB">Whole years from birth to consent. An unknown birthday is taken as 1 July.</TranslatedText>
        </Description>
        <FormalExpression Context="R 4.5">age &lt;- (consent - birth) %/% 365.25</FormalExpression>
        <def:DocumentRef leafID="LF.SAP"/>
      </MethodDef>
      <MethodDef OID="MT.DM.DMDY" Name="DM.DMDY" Type="Computation">
        <Description>
          <TranslatedText xml:lang="en-GB">Days since the first dose</TranslatedText>
        </Description>
      </MethodDef>
      <def:CommentDef OID="COM.DM">
        <Description>
          <TranslatedText xml:lang="en-GB">Screen failures are left out.</TranslatedText>
        </Description>
      </def:CommentDef>
      <def:CommentDef OID="COM.DM.RACE">
        <Description>
          <TranslatedText xml:lang="en-GB">Asked as "Race &amp; ethnicity" &lt;optional in France&gt;.</TranslatedText>
        </Description>
        <def:DocumentRef leafID="LF.CSDRG">
          <def:PDFPageRef PageRefs="race" Type="NamedDestination" Title="Race"/>
        </def:DocumentRef>
      </def:CommentDef>
      <def:leaf ID="LF.CSDRG" xlink:href="csdrg.pdf">
        <def:title>Reviewer's Guide</def:title>
      </def:leaf>
      <def:leaf ID="LF.ACRF" xlink:href="acrf.pdf">
        <def:title>Annotated Case Report Form</def:title>
      </def:leaf>
      <def:leaf ID="LF.SAP" xlink:href="docs/sap.pdf">
        <def:title>Statistical Analysis Plan</def:title>
      </def:leaf>
    </MetaDataVersion>
  </Study>
</ODM>

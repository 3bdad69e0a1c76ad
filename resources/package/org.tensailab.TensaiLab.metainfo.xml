<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.tensailab.TensaiLab</id>
  <name>Tensai Lab</name>
  <summary>Build Tensai teams and check any matchup</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <description>
    <p>
      Tensai is a creature battler about predicting your opponent. Tensai Lab builds six-creature teams, shows what
      comes of every pair of choices, works out the best way to guess, and shares a team as one short code.
    </p>
  </description>
  <launchable type="desktop-id">org.tensailab.TensaiLab.desktop</launchable>
  <provides>
    <binary>tensai</binary>
    <binary>tensai-cli</binary>
  </provides>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-fantasy">mild</content_attribute>
  </content_rating>
  <releases>
    <release version="0.1.0" date="2027-01-02"/>
  </releases>
</component>

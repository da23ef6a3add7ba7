<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>game.boxshift.Boxshift</id>
  <name>Boxshift</name>
  <summary>Two retro color puzzles that can always be won</summary>
  <developer_name>The Boxshift developers</developer_name>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT AND OFL-1.1</project_license>
  <description>
    <p>
      In Strip, a click shifts a box and its neighbors to the next color, and all seven boxes must
      become one color. In Grid, you remove groups of three or more squares from a board that grows
      with each level.
    </p>
    <p>
      There are eighty levels that teach Strip and twist it, boards as wide as the window, a tide of
      squares to hold back, boards of your own, and four new boards each day.
    </p>
    <p>Every deal can be won, the hints are true, and every move is saved and can be undone.</p>
  </description>
  <launchable type="desktop-id">game.boxshift.Boxshift.desktop</launchable>
  <provides>
    <binary>boxshift</binary>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>gamepad</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="@VERSION@" date="@DATE@"/>
  </releases>
</component>

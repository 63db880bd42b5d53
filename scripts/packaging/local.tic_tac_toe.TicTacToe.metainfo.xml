<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>local.tic_tac_toe.TicTacToe</id>
  <name>Tic-Tac-Toe</name>
  <summary>Play with a friend, or against the computer</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT AND OFL-1.1</project_license>
  <description>
    <p>Classic, Vanishing and Ultimate tic-tac-toe, and five in a row, for two people on one screen, for two far apart, or for one against the computer. Hints give their reason, a review marks every mistake, and every board has a lesson and puzzles.</p>
  </description>
  <launchable type="desktop-id">tic-tac-toe.desktop</launchable>
  <provides>
    <binary>tic-tac-toe</binary>
    <binary>tic-tac-toe-cli</binary>
    <binary>tic-tac-toe-server</binary>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="social-chat">mild</content_attribute>
  </content_rating>
</component>

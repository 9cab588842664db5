<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>$app_id</id>
  <!-- AppStream insists on a permissive licence for this one file. It says nothing of the game's. -->
  <metadata_license>CC0-1.0</metadata_license>
  <name>$name</name>
  <summary>$summary</summary>
  <description>
    <p>
      Two games of Minesweeper: CyberGrid on a flat circuit board, and MobiusSweeper on a strip
      that joins itself with a half twist. Both have boards that need no guess, daily boards,
      replays, and a coach that explains the next move.
    </p>
    <p>It also opens the replays and boards of other Minesweeper programs.</p>
  </description>
  <launchable type="desktop-id">$package.desktop</launchable>
  <provides>
    <binary>$package</binary>
$media_types
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="$version" date="$date"/>
  </releases>
</component>

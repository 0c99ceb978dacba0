<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.lianliankan.Lianliankan</id>
  <name>Lianliankan</name>
  <name xml:lang="zh-CN">连连看</name>
  <summary>Join equal tiles until the board is clear</summary>
  <summary xml:lang="zh-CN">连接相同的牌，直到全部消除</summary>
  <developer_name>The Lianliankan developers</developer_name>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT AND CC-BY-4.0 AND OFL-1.1</project_license>
  <description>
    <p>Click two equal tiles: if a path through empty cells joins them, the shortest one is drawn and both go. The game is also known as Link-Link, Onet and Shisen-Sho.</p>
    <p>Every deal can be cleared, and a refusal says why. Play at your own pace, against the clock, through a journey of levels, on the board of the day, or against bots and friends.</p>
    <p xml:lang="zh-CN">点两张相同的牌，只要有一条穿过空格的路径相连，游戏就会画出最短的那条，两张牌随即消除。</p>
    <p xml:lang="zh-CN">每次发牌都保证有解；连不上时，游戏会告诉你原因。有休闲、限时、闯关、每日、对战和单词六种玩法。</p>
  </description>
  <launchable type="desktop-id">lianliankan.desktop</launchable>
  <provides>
    <binary>lianliankan</binary>
    <mediatype>application/x-lianliankan-puzzle</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>gamepad</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.1.0" date="2026-12-25"/>
  </releases>
</component>

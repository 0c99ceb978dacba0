<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <!-- Many programs have files that end in .ron, so a puzzle is known by its content. -->
  <mime-type type="application/x-lianliankan-puzzle">
    <comment>Lianliankan puzzle</comment>
    <comment xml:lang="zh_CN">连连看牌局</comment>
    <sub-class-of type="text/plain"/>
    <icon name="lianliankan"/>
    <magic>
      <match type="string" value="grid: [" offset="0:1024"/>
    </magic>
  </mime-type>
</mime-info>

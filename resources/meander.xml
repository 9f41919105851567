<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-meander">
    <comment>Meander game</comment>
    <comment xml:lang="zh_CN">Meander 游戏</comment>
    <sub-class-of type="application/json"/>
    <icon name="meander"/>
    <glob pattern="*.meander"/>
  </mime-type>
</mime-info>

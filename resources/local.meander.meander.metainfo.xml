<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>local.meander.meander</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <name>Meander</name>
  <summary>Roll a ball through a maze, or play Snake</summary>
  <summary xml:lang="zh-CN">滚动小球走出迷宫，或玩贪吃蛇</summary>
  <description>
    <p>
      Meander makes mazes of any size with ten algorithms, and lets you play them by keyboard or
      mouse, in fog or for gems, or print them as worksheets with answers. Its Snake has labyrinths,
      a journey of levels, rivals, replays and an autopilot.
    </p>
    <p xml:lang="zh-CN">
      Meander 用十种算法生成任意大小的迷宫，可用键盘或鼠标游玩，也可加入迷雾或宝石，或打印成带答案的练习册。贪吃蛇则有迷阵、闯关旅程、对战、回放和自动驾驶。
    </p>
  </description>
  <launchable type="desktop-id">meander.desktop</launchable>
  <provides>
    <binary>meander</binary>
    <mediatype>application/x-meander</mediatype>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.1.0" date="2027-01-02"/>
  </releases>
</component>

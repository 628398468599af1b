<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-go-sgf">
    <comment>SGF game record</comment>
    <comment xml:lang="zh_CN">SGF 棋谱</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.sgf"/>
  </mime-type>
  <mime-type type="application/x-piskvork">
    <comment>Piskvork game record</comment>
    <comment xml:lang="zh_CN">Piskvork 棋谱</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.psq"/>
  </mime-type>
</mime-info>

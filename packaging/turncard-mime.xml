<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-turncard">
    <comment>Turncard game</comment>
    <comment xml:lang="ru">Партия Turncard</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="turncard"/>
    <glob pattern="*.turncard"/>
    <magic priority="60">
      <match type="string" offset="0" value="SQLite format 3">
        <match type="string" offset="68" value="TRNC"/>
      </match>
    </magic>
  </mime-type>
</mime-info>

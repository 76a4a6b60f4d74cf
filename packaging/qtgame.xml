<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-qtgame-pack">
    <comment>Tabletop Workshop pack</comment>
    <comment xml:lang="ru">Набор Настольной мастерской</comment>
    <sub-class-of type="application/zip"/>
    <icon name="qtgame-editor"/>
    <glob pattern="*.qtpack"/>
  </mime-type>
  <mime-type type="application/x-qtgame-save">
    <comment>Tabletop Workshop saved game</comment>
    <comment xml:lang="ru">Сохранённая партия Настольной мастерской</comment>
    <icon name="qtgame"/>
    <glob pattern="*.qtsave"/>
  </mime-type>
</mime-info>

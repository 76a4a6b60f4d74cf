<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru_RU" sourcelanguage="en">
  <context>
    <name>editor.app</name>
    <message>
      <source>Tabletop Workshop</source>
      <translation>Настольная мастерская</translation>
    </message>
    <message>
      <source>Open the editor.</source>
      <translation>Открыть редактор.</translation>
    </message>
    <message>
      <source>The pack to open.</source>
      <translation>Набор, который нужно открыть.</translation>
    </message>
    <message>
      <source>The scenario of that pack to open.</source>
      <translation>Сценарий этого набора, который нужно открыть.</translation>
    </message>
  </context>
  <context>
    <name>editor.art.cropping</name>
    <message>
      <source>{path} is not a PNG, JPEG, BMP, GIF or WebP picture.</source>
      <translation>{path} — не картинка в формате PNG, JPEG, BMP, GIF или WebP.</translation>
    </message>
    <message>
      <source>{path} is larger than {most} megapixels.</source>
      <translation>В картинке {path} больше {most} мегапикселей.</translation>
    </message>
    <message>
      <source>{path} is damaged: the picture can't be read.</source>
      <translation>Файл {path} повреждён: картинку не удаётся прочитать.</translation>
    </message>
    <message>
      <source>Crop the picture</source>
      <translation>Обрезка картинки</translation>
    </message>
    <message>
      <source>Zoom</source>
      <translation>Масштаб</translation>
    </message>
    <message>
      <source>Drag the frame over the part that goes on the card.</source>
      <translation>Перетащите рамку на ту часть, которая попадёт на карту.</translation>
    </message>
    <message>
      <source>Use it</source>
      <translation>Выбрать</translation>
    </message>
    <message>
      <source>Your own picture</source>
      <translation>Своя картинка</translation>
    </message>
    <message>
      <source>Pictures</source>
      <translation>Картинки</translation>
    </message>
  </context>
  <context>
    <name>editor.art.picker</name>
    <message>
      <source>Art</source>
      <translation>Рисунок</translation>
    </message>
    <message>
      <source>Search the icons by their English names</source>
      <translation>Поиск значков по английским названиям</translation>
    </message>
    <message>
      <source>Your own picture…</source>
      <translation>Своя картинка…</translation>
    </message>
    <message>
      <source>Nothing found</source>
      <translation>Ничего не найдено</translation>
    </message>
    <message>
      <source>Choose…</source>
      <translation>Выбрать…</translation>
    </message>
    <message>
      <source>Choose art</source>
      <translation>Выбор рисунка</translation>
    </message>
  </context>
  <context>
    <name>editor.canvases.scene</name>
    <message>
      <source>The arrow keys move the selected Element, and Delete takes it off.</source>
      <translation>Стрелки двигают выбранный Элемент, а Delete убирает его.</translation>
    </message>
    <message>
      <source>Move an Element</source>
      <translation>Перенос Элемента</translation>
    </message>
    <message>
      <source>Elements</source>
      <translation>Элементы</translation>
    </message>
    <message>
      <source>+ for the players to lay</source>
      <translation>+ выложат игроки</translation>
    </message>
    <message>
      <source>Drop an Element here, or pick one up and click</source>
      <translation>Перетащите Элемент сюда или выберите его и щёлкните здесь</translation>
    </message>
    <message numerus="yes">
      <source>{n} player</source>
      <translation>
        <numerusform>{n} игрок</numerusform>
        <numerusform>{n} игрока</numerusform>
        <numerusform>{n} игроков</numerusform>
      </translation>
    </message>
    <message>
      <source>Drag an Element onto a Scene, then move it on each. The owner's edge is blue.</source>
      <translation>Перетащите Элемент на Сцену, затем поправьте его место на каждой. Край владельца — синий.</translation>
    </message>
    <message>
      <source>Objective</source>
      <translation>Цель</translation>
    </message>
    <message>
      <source>Scenery</source>
      <translation>Обстановка</translation>
    </message>
    <message>
      <source>Laid by the players</source>
      <translation>Выкладывают игроки</translation>
    </message>
    <message>
      <source>Element {number}</source>
      <translation>Элемент {number}</translation>
    </message>
    <message>
      <source>What Element {number} is</source>
      <translation>Роль Элемента {number}</translation>
    </message>
    <message>
      <source>Take it off</source>
      <translation>Убрать</translation>
    </message>
    <message>
      <source>Add an Element</source>
      <translation>Добавление Элемента</translation>
    </message>
  </context>
  <context>
    <name>editor.canvases.state_map</name>
    <message>
      <source>On the map, drag a village to move it. Drop it on another, or on a monastery, to build or take up a road. Double-click to found one.</source>
      <translation>Деревню можно перетащить по карте. Отпустите её над другой деревней или монастырём, чтобы проложить или убрать дорогу. Двойной щелчок основывает новую.</translation>
    </message>
    <message>
      <source>Build a road</source>
      <translation>Прокладка дороги</translation>
    </message>
    <message>
      <source>Take up a road</source>
      <translation>Удаление дороги</translation>
    </message>
    <message>
      <source>The state</source>
      <translation>Государство</translation>
    </message>
    <message>
      <source>Move a village</source>
      <translation>Перенос деревни</translation>
    </message>
    <message>
      <source>Roads</source>
      <translation>Дороги</translation>
    </message>
    <message>
      <source>Build a road to…</source>
      <translation>Проложить дорогу…</translation>
    </message>
  </context>
  <context>
    <name>editor.canvases.tile</name>
    <message>
      <source>Click a side, or press an arrow key, to point the chosen colour there.</source>
      <translation>Щёлкните по стороне или нажмите стрелку, чтобы направить туда выбранный цвет.</translation>
    </message>
    <message>
      <source>+ the other face</source>
      <translation>+ вторая сторона</translation>
    </message>
    <message>
      <source>Click a side of the tile to point this colour there. The next colour is then chosen.</source>
      <translation>Щёлкните по краю плитки, чтобы направить туда этот цвет. Затем выбирается следующий.</translation>
    </message>
    <message>
      <source>Tile: its faces share a name</source>
      <translation>Плитка: общее название сторон</translation>
    </message>
    <message>
      <source>Monsters' arrows</source>
      <translation>Стрелки монстров</translation>
    </message>
    <message>
      <source>Floor colour</source>
      <translation>Цвет пола</translation>
    </message>
    <message>
      <source>Point an arrow</source>
      <translation>Поворот стрелки</translation>
    </message>
    <message>
      <source>Add the other face</source>
      <translation>Добавление второй стороны</translation>
    </message>
  </context>
  <context>
    <name>editor.cards.clipboard</name>
    <message>
      <source>Can't read the clipboard: {cause}.</source>
      <translation>Не удаётся прочитать буфер обмена: {cause}.</translation>
    </message>
    <message>
      <source>The cards on the clipboard are of another game, or belong on another page.</source>
      <translation>Карты в буфере обмена — из другой игры или с другой страницы.</translation>
    </message>
    <message>
      <source>Ignored: {known}.</source>
      <translation>Пропущено: {known}.</translation>
    </message>
    <message>
      <source>Abilities aren't pasted as text. A spreadsheet's import reads them.</source>
      <translation>Способности из текста не вставляются. Их можно перенести импортом таблицы.</translation>
    </message>
    <message>
      <source>small Latin letters, digits and hyphens</source>
      <translation>строчные латинские буквы, цифры и дефисы</translation>
    </message>
    <message>
      <source>an id that no other row has</source>
      <translation>идентификатор, которого нет в других строках</translation>
    </message>
    <message>
      <source>Row {row}, {column}: “{value}”. Expected: {expected}.</source>
      <translation>Строка {row}, {column}: «{value}». Ожидается: {expected}.</translation>
    </message>
  </context>
  <context>
    <name>editor.cards.columns</name>
    <message>
      <source>Text</source>
      <translation>Текст</translation>
    </message>
    <message>
      <source>one of: {known}</source>
      <translation>одно из значений: {known}</translation>
    </message>
    <message>
      <source>a pattern, such as “x/o”</source>
      <translation>схема, например «x/o»</translation>
    </message>
    <message>
      <source>a whole number</source>
      <translation>целое число</translation>
    </message>
  </context>
  <context>
    <name>editor.cards.filters</name>
    <message>
      <source>Search</source>
      <comment>editor</comment>
      <translation>Поиск</translation>
    </message>
    <message>
      <source>Any kind</source>
      <translation>Любой вид</translation>
    </message>
    <message>
      <source>Kind</source>
      <translation>Вид</translation>
    </message>
    <message>
      <source>With the base</source>
      <translation>С основой</translation>
    </message>
    <message>
      <source>Show the base pack's too, to replace or remove them</source>
      <translation>Показать и карты основы, чтобы заменить или убрать их</translation>
    </message>
    <message>
      <source>{figure}: any</source>
      <translation>{figure}: все</translation>
    </message>
    <message numerus="yes">
      <source>Search {n} card</source>
      <translation>
        <numerusform>Поиск по {n} карте</numerusform>
        <numerusform>Поиск по {n} картам</numerusform>
        <numerusform>Поиск по {n} картам</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>editor.cards.form</name>
    <message>
      <source>Add ability</source>
      <translation>Добавить способность</translation>
    </message>
    <message>
      <source>Copies</source>
      <translation>Копий</translation>
    </message>
    <message>
      <source>Name</source>
      <comment>of a thing</comment>
      <translation>Название</translation>
    </message>
    <message>
      <source>Flavour</source>
      <translation>Присказка</translation>
    </message>
    <message>
      <source>Table rule</source>
      <translation>Застольное правило</translation>
    </message>
    <message>
      <source>A table rule is for what an ability can't say. It is shown on the card, but not enforced.</source>
      <translation>Застольное правило — для того, что не выразить способностью. Оно написано на карте, но игра за ним не следит.</translation>
    </message>
    <message>
      <source>Id</source>
      <translation>Идентификатор</translation>
    </message>
    <message>
      <source>Abilities</source>
      <translation>Способности</translation>
    </message>
    <message numerus="yes">
      <source>{n} card selected</source>
      <translation>
        <numerusform>Выбрана {n} карта</numerusform>
        <numerusform>Выбрано {n} карты</numerusform>
        <numerusform>Выбрано {n} карт</numerusform>
      </translation>
    </message>
    <message>
      <source>Remove the ability</source>
      <translation>Убрать способность</translation>
    </message>
    <message>
      <source>This kind of card can't have an ability.</source>
      <translation>У карт этого вида не бывает способностей.</translation>
    </message>
  </context>
  <context>
    <name>editor.cards.making</name>
    <message>
      <source>New card</source>
      <translation>Новая карта</translation>
    </message>
    <message>
      <source>New faction</source>
      <translation>Новая фракция</translation>
    </message>
    <message>
      <source>{name} (copy)</source>
      <translation>{name} (копия)</translation>
    </message>
  </context>
  <context>
    <name>editor.cards.model</name>
    <message>
      <source>A card of the base pack, which this pack removes.</source>
      <translation>Карта основы, которую этот набор убирает.</translation>
    </message>
    <message>
      <source>It replaces a card of the base pack.</source>
      <translation>Заменяет карту основы.</translation>
    </message>
    <message>
      <source>A card of the base pack. Edit it to replace it.</source>
      <translation>Карта основы. Измените её, чтобы заменить своей.</translation>
    </message>
  </context>
  <context>
    <name>editor.cards.page</name>
    <message>
      <source>Duplicate</source>
      <translation>Дублировать</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>Удалить</translation>
    </message>
    <message>
      <source>New</source>
      <translation>Создать</translation>
    </message>
    <message>
      <source>Restore</source>
      <translation>Вернуть</translation>
    </message>
    <message>
      <source>Nothing is selected. Make a new one, or paste rows from a spreadsheet.</source>
      <translation>Ничего не выбрано. Создайте новую карту или вставьте строки из электронной таблицы.</translation>
    </message>
    <message>
      <source>“{value}” won't do. Expected: {expected}.</source>
      <translation>«{value}» не подходит. Ожидается: {expected}.</translation>
    </message>
    <message>
      <source>Edit</source>
      <comment>step</comment>
      <translation>Изменение</translation>
    </message>
    <message numerus="yes">
      <source>Copied {n} card.</source>
      <translation>
        <numerusform>Скопирована {n} карта.</numerusform>
        <numerusform>Скопировано {n} карты.</numerusform>
        <numerusform>Скопировано {n} карт.</numerusform>
      </translation>
    </message>
    <message>
      <source>Paste</source>
      <translation>Вставить</translation>
    </message>
    <message>
      <source>Nothing was pasted.</source>
      <translation>Ничего не вставлено.</translation>
    </message>
    <message numerus="yes">
      <source>Pasted {n} card.</source>
      <translation>
        <numerusform>Вставлена {n} карта.</numerusform>
        <numerusform>Вставлено {n} карты.</numerusform>
        <numerusform>Вставлено {n} карт.</numerusform>
      </translation>
    </message>
    <message>
      <source>Cut</source>
      <translation>Вырезать</translation>
    </message>
    <message>
      <source>Copy</source>
      <translation>Копировать</translation>
    </message>
  </context>
  <context>
    <name>editor.cards.preview</name>
    <message>
      <source>Make-up</source>
      <translation>Состав</translation>
    </message>
    <message>
      <source>Preview</source>
      <translation>Просмотр</translation>
    </message>
    <message>
      <source>{figure} curve</source>
      <translation>{figure}: распределение</translation>
    </message>
    <message>
      <source>with its base</source>
      <translation>с основой</translation>
    </message>
  </context>
  <context>
    <name>editor.cards.table</name>
    <message>
      <source>Cards</source>
      <comment>title</comment>
      <translation>Карты</translation>
    </message>
  </context>
  <context>
    <name>editor.damage</name>
    <message>
      <source>“{name}” is kept as it was open here. The restored database had another version, which is now “{other}”.</source>
      <translation>Набор «{name}» сохранён таким, каким был открыт здесь. В восстановленной базе была другая версия, теперь она называется «{other}».</translation>
    </message>
    <message>
      <source>Both versions are kept</source>
      <translation>Сохранены обе версии</translation>
    </message>
  </context>
  <context>
    <name>editor.document.upkeep</name>
    <message>
      <source>{name}, in {pack}</source>
      <translation>{name}, в наборе «{pack}»</translation>
    </message>
    <message>
      <source>The id “{name}” is taken.</source>
      <translation>Идентификатор «{name}» уже занят.</translation>
    </message>
    <message>
      <source>It shares its id with the base's, which is how it replaces that.</source>
      <translation>Этот идентификатор — общий с основой: именно так одно заменяет другое.</translation>
    </message>
    <message>
      <source>Other packs use this id: {known}.</source>
      <translation>На этот идентификатор ссылаются другие наборы: {known}.</translation>
    </message>
    <message>
      <source>Change the id</source>
      <translation>Смена идентификатора</translation>
    </message>
  </context>
  <context>
    <name>editor.menus</name>
    <message>
      <source>Undo</source>
      <comment>editor</comment>
      <translation>Отменить</translation>
    </message>
    <message>
      <source>Redo</source>
      <translation>Повторить</translation>
    </message>
    <message>
      <source>Import…</source>
      <translation>Импорт…</translation>
    </message>
    <message>
      <source>Try it</source>
      <translation>Испытать</translation>
    </message>
    <message>
      <source>Export…</source>
      <translation>Экспорт…</translation>
    </message>
    <message>
      <source>Start a game with what is selected (F5)</source>
      <translation>Начать партию с тем, что выбрано (F5)</translation>
    </message>
    <message>
      <source>Workshop Editor</source>
      <translation>Редактор мастерской</translation>
    </message>
    <message>
      <source>File</source>
      <translation>Файл</translation>
    </message>
    <message>
      <source>New pack…</source>
      <translation>Новый набор…</translation>
    </message>
    <message>
      <source>Save</source>
      <comment>editor</comment>
      <translation>Сохранить</translation>
    </message>
    <message>
      <source>Import a pack or a spreadsheet…</source>
      <translation>Импортировать набор или таблицу…</translation>
    </message>
    <message>
      <source>Export</source>
      <translation>Экспорт</translation>
    </message>
    <message>
      <source>A pack to share (.qtpack)…</source>
      <translation>Файл набора (.qtpack)…</translation>
    </message>
    <message>
      <source>A spreadsheet…</source>
      <translation>Таблица…</translation>
    </message>
    <message>
      <source>A PDF to print and play…</source>
      <translation>PDF для печати…</translation>
    </message>
    <message>
      <source>A picture of each card…</source>
      <translation>Картинка каждой карты…</translation>
    </message>
    <message>
      <source>For Tabletop Simulator…</source>
      <translation>Для Tabletop Simulator…</translation>
    </message>
    <message>
      <source>Quit</source>
      <translation>Выйти</translation>
    </message>
    <message>
      <source>Edit</source>
      <translation>Правка</translation>
    </message>
    <message>
      <source>Select all</source>
      <translation>Выделить всё</translation>
    </message>
    <message>
      <source>View</source>
      <translation>Вид</translation>
    </message>
    <message>
      <source>Go to the problems</source>
      <translation>Перейти к замечаниям</translation>
    </message>
    <message>
      <source>Theme</source>
      <translation>Тема</translation>
    </message>
    <message>
      <source>Text size</source>
      <translation>Размер текста</translation>
    </message>
    <message>
      <source>Full screen</source>
      <translation>Во весь экран</translation>
    </message>
    <message>
      <source>Pack</source>
      <translation>Набор</translation>
    </message>
    <message>
      <source>Playtest</source>
      <translation>Плейтест</translation>
    </message>
    <message>
      <source>Rename, and other details</source>
      <translation>Название и другие сведения</translation>
    </message>
    <message>
      <source>Make a copy</source>
      <translation>Сделать копию</translation>
    </message>
    <message>
      <source>Make an expansion</source>
      <translation>Сделать дополнение</translation>
    </message>
    <message>
      <source>Delete the pack</source>
      <translation>Удалить набор</translation>
    </message>
    <message>
      <source>Help</source>
      <comment>menu</comment>
      <translation>Справка</translation>
    </message>
    <message>
      <source>The game's rules</source>
      <translation>Правила игры</translation>
    </message>
    <message>
      <source>About</source>
      <translation>О программе</translation>
    </message>
    <message>
      <source>Undo: {step}</source>
      <translation>Отменить: {step}</translation>
    </message>
    <message>
      <source>Redo: {step}</source>
      <translation>Повторить: {step}</translation>
    </message>
  </context>
  <context>
    <name>editor.packs.details</name>
    <message>
      <source>Author</source>
      <translation>Автор</translation>
    </message>
    <message>
      <source>Version</source>
      <translation>Версия</translation>
    </message>
    <message>
      <source>Licence</source>
      <translation>Лицензия</translation>
    </message>
    <message>
      <source>Expands</source>
      <translation>Дополняет</translation>
    </message>
    <message>
      <source>{game} · id: {name}</source>
      <translation>{game} · идентификатор: {name}</translation>
    </message>
    <message>
      <source>Description</source>
      <translation>Описание</translation>
    </message>
    <message>
      <source>Frame colours</source>
      <translation>Цвета рамок</translation>
    </message>
    <message>
      <source>For this pack's own cards.</source>
      <translation>Для собственных карт этого набора.</translation>
    </message>
    <message>
      <source>Card backs</source>
      <translation>Рубашки</translation>
    </message>
    <message>
      <source>For the whole deck, so that a back gives no card away.</source>
      <translation>Для всей колоды, чтобы рубашка не выдавала карту.</translation>
    </message>
    <message>
      <source>Colour</source>
      <translation>Цвет</translation>
    </message>
    <message>
      <source>As usual</source>
      <translation>Как обычно</translation>
    </message>
    <message>
      <source>Nothing: it stands alone</source>
      <translation>Ничего: самостоятельный набор</translation>
    </message>
  </context>
  <context>
    <name>editor.packs.lists</name>
    <message>
      <source>{name} (removed)</source>
      <translation>{name} (убрана)</translation>
    </message>
    <message>
      <source>A new faction needs cards of its own: choose it in a card's form. Problems says what it still lacks.</source>
      <translation>Новой фракции нужны свои карты: укажите её в поле «Фракция» у карты. Чего ещё не хватает, видно в замечаниях.</translation>
    </message>
    <message>
      <source>A picture can be chosen wherever an icon can.</source>
      <translation>Картинку можно выбрать везде, где выбирается значок.</translation>
    </message>
    <message>
      <source>Add a picture…</source>
      <translation>Добавить картинку…</translation>
    </message>
  </context>
  <context>
    <name>editor.packs.making</name>
    <message>
      <source>My expansion</source>
      <translation>Моё дополнение</translation>
    </message>
    <message>
      <source>My pack</source>
      <translation>Мой набор</translation>
    </message>
    <message>
      <source>New pack</source>
      <translation>Новый набор</translation>
    </message>
    <message>
      <source>An expansion: it adds to</source>
      <translation>Дополнение к набору</translation>
    </message>
    <message>
      <source>A copy of</source>
      <translation>Копия набора</translation>
    </message>
    <message>
      <source>An empty pack</source>
      <translation>Пустой набор</translation>
    </message>
    <message>
      <source>Start with</source>
      <translation>Это будет</translation>
    </message>
    <message>
      <source>Game</source>
      <translation>Игра</translation>
    </message>
    <message>
      <source>Make it</source>
      <translation>Создать</translation>
    </message>
    <message>
      <source>the base pack</source>
      <translation>базовый</translation>
    </message>
    <message>
      <source>Delete “{name}”, with all that is in it? Undo brings it back until you close the editor.</source>
      <translation>Удалить набор «{name}» со всем содержимым? Пока редактор открыт, удаление можно отменить.</translation>
    </message>
    <message>
      <source>This is used by:</source>
      <translation>На это ссылаются:</translation>
    </message>
  </context>
  <context>
    <name>editor.packs.sections</name>
    <message>
      <source>Rooms</source>
      <translation>Комнаты</translation>
    </message>
    <message>
      <source>Links and search</source>
      <translation>Стыки и обыск</translation>
    </message>
    <message>
      <source>Missions</source>
      <comment>title</comment>
      <translation>Миссии</translation>
    </message>
    <message>
      <source>State map</source>
      <translation>Государство</translation>
    </message>
    <message>
      <source>Factions</source>
      <translation>Фракции</translation>
    </message>
    <message>
      <source>Scenarios</source>
      <translation>Сценарии</translation>
    </message>
  </context>
  <context>
    <name>editor.packs.shelf</name>
    <message>
      <source>Packs</source>
      <translation>Наборы</translation>
    </message>
    <message>
      <source>MY PACKS</source>
      <translation>МОИ НАБОРЫ</translation>
    </message>
    <message>
      <source>BASE PACKS</source>
      <translation>БАЗОВЫЕ НАБОРЫ</translation>
    </message>
  </context>
  <context>
    <name>editor.packs.welcome</name>
    <message>
      <source>What shall we make?</source>
      <translation>Что будем создавать?</translation>
    </message>
    <message>
      <source>Choose a game to start an expansion for it.</source>
      <translation>Выберите игру, чтобы создать дополнение к ней.</translation>
    </message>
  </context>
  <context>
    <name>editor.playtest.cards_tab</name>
    <message>
      <source>Go to the card</source>
      <translation>Перейти к карте</translation>
    </message>
    <message>
      <source>Open a game with it</source>
      <translation>Открыть партию с ней</translation>
    </message>
    <message>
      <source>All cards</source>
      <translation>Все карты</translation>
    </message>
    <message>
      <source>How to read it</source>
      <translation>Как это читать</translation>
    </message>
  </context>
  <context>
    <name>editor.playtest.charts_tab</name>
    <message>
      <source>Game length</source>
      <translation>Длина партии</translation>
    </message>
    <message>
      <source>Round by round</source>
      <translation>По раундам</translation>
    </message>
    <message>
      <source>Blue is the middle player, gold the winners. The bands hold 50% and 80% of players.</source>
      <translation>Синяя линия — медиана по игрокам, золотая — победители. Полосы охватывают 50% и 80% игроков.</translation>
    </message>
    <message>
      <source>The thin line is the range in which the true share probably lies.</source>
      <translation>Тонкая черта — пределы, в которых, скорее всего, лежит истинная доля.</translation>
    </message>
    <message>
      <source>Rounds on average: {mean}</source>
      <translation>Раундов в среднем: {mean}</translation>
    </message>
  </context>
  <context>
    <name>editor.playtest.comparison_tab</name>
    <message>
      <source>Comparison</source>
      <translation>Сравнение</translation>
    </message>
    <message>
      <source>A card's line compares its effect on winning. Changes are in percentage points. A card that either version has drawn in fewer than {least} games is left out.</source>
      <translation>В строке карты сравнивается её влияние на победу. Изменения даны в процентных пунктах. Карты, которые в одной из версий выпадали реже, чем в {least} партиях, не показаны.</translation>
    </message>
  </context>
  <context>
    <name>editor.playtest.form</name>
    <message>
      <source>Start</source>
      <translation>Начать</translation>
    </message>
    <message>
      <source>Stop</source>
      <translation>Остановить</translation>
    </message>
    <message>
      <source>The seed must be a whole number, not “{value}”.</source>
      <translation>Зерно должно быть целым числом, а не «{value}».</translation>
    </message>
    <message>
      <source>The usual game</source>
      <translation>Обычная партия</translation>
    </message>
    <message>
      <source>Scenario</source>
      <translation>Сценарий</translation>
    </message>
    <message>
      <source>Other packs in play</source>
      <translation>Другие наборы в игре</translation>
    </message>
    <message>
      <source>Players</source>
      <translation>Игроков</translation>
    </message>
    <message>
      <source>Who plays</source>
      <translation>Кто играет</translation>
    </message>
    <message>
      <source>Seats</source>
      <translation>Места</translation>
    </message>
    <message>
      <source>Any</source>
      <translation>Любое</translation>
    </message>
    <message>
      <source>The same seed deals the same games.</source>
      <translation>С тем же зерном выйдут те же партии.</translation>
    </message>
    <message>
      <source>Games</source>
      <translation>Партии</translation>
    </message>
    <message>
      <source>Seed</source>
      <translation>Зерно</translation>
    </message>
    <message>
      <source>Nothing</source>
      <translation>Ни с чем</translation>
    </message>
    <message>
      <source>Before my latest changes</source>
      <translation>С версией до правок</translation>
    </message>
    <message>
      <source>From a file: {name}</source>
      <translation>Из файла: {name}</translation>
    </message>
    <message>
      <source>A pack file…</source>
      <translation>С файлом набора…</translation>
    </message>
    <message>
      <source>Compare with</source>
      <translation>С чем сравнить</translation>
    </message>
    <message>
      <source>Reading</source>
      <translation>Чтение</translation>
    </message>
  </context>
  <context>
    <name>editor.playtest.games_tab</name>
    <message>
      <source>Game</source>
      <comment>one of a batch</comment>
      <translation>Партия</translation>
    </message>
    <message>
      <source>This version</source>
      <translation>Эта версия</translation>
    </message>
    <message>
      <source>Other version</source>
      <translation>Другая версия</translation>
    </message>
    <message>
      <source>Worth a look</source>
      <translation>Чем интересна</translation>
    </message>
    <message>
      <source>Open as a save</source>
      <translation>Открыть как сохранение</translation>
    </message>
    <message>
      <source>Watch it</source>
      <translation>Смотреть</translation>
    </message>
    <message numerus="yes">
      <source>The shortest: {n} round</source>
      <translation>
        <numerusform>Самая короткая: {n} раунд</numerusform>
        <numerusform>Самая короткая: {n} раунда</numerusform>
        <numerusform>Самая короткая: {n} раундов</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>The longest: {n} round</source>
      <translation>
        <numerusform>Самая длинная: {n} раунд</numerusform>
        <numerusform>Самая длинная: {n} раунда</numerusform>
        <numerusform>Самая длинная: {n} раундов</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>editor.playtest.opening</name>
    <message>
      <source>Playing game {number} again</source>
      <translation>Партия {number} играется заново</translation>
    </message>
  </context>
  <context>
    <name>editor.playtest.page</name>
    <message>
      <source>Charts</source>
      <translation>Графики</translation>
    </message>
    <message>
      <source>Export the report…</source>
      <translation>Экспорт отчёта…</translation>
    </message>
    <message>
      <source>It can't be played yet</source>
      <translation>Играть пока нельзя</translation>
    </message>
    <message>
      <source>Games: {count} failed</source>
      <translation>Партии (сбоев: {count})</translation>
    </message>
    <message>
      <source>Games played: {count} of {games}.</source>
      <translation>Сыграно партий: {count} из {games}.</translation>
    </message>
    <message>
      <source>It was stopped early.</source>
      <translation>Серия остановлена досрочно.</translation>
    </message>
    <message>
      <source>The packs have changed since.</source>
      <translation>С тех пор наборы изменились.</translation>
    </message>
    <message>
      <source>That card is no longer in the pack.</source>
      <translation>Этой карты в наборе больше нет.</translation>
    </message>
    <message>
      <source>A web page</source>
      <translation>Веб-страница</translation>
    </message>
    <message>
      <source>Wrote {path}.</source>
      <translation>Файл {path} записан.</translation>
    </message>
    <message>
      <source>Less than a minute to go.</source>
      <translation>Осталось меньше минуты.</translation>
    </message>
    <message numerus="yes">
      <source>About {n} minute to go.</source>
      <translation>
        <numerusform>Осталось около {n} минуты.</numerusform>
        <numerusform>Осталось около {n} минут.</numerusform>
        <numerusform>Осталось около {n} минут.</numerusform>
      </translation>
    </message>
    <message>
      <source>Is any card too strong?</source>
      <translation>Нет ли слишком сильных карт?</translation>
    </message>
    <message>
      <source>Bots play your pack many times over, and every card is ranked by how much it helps to win. A thousand games find the glaring faults, and ten thousand the subtle ones. You can go on editing while they play.</source>
      <translation>Боты много раз играют вашим набором, а карты выстраиваются по тому, насколько они помогают победить. Тысяча партий найдёт грубые перекосы, десять тысяч — тонкие. Пока они играют, можно продолжать правку.</translation>
    </message>
  </context>
  <context>
    <name>editor.playtest.runs</name>
    <message>
      <source>The playtest is finished.</source>
      <translation>Плейтест закончен.</translation>
    </message>
  </context>
  <context>
    <name>editor.problems</name>
    <message>
      <source>Problems</source>
      <translation>Замечания</translation>
    </message>
    <message>
      <source>None</source>
      <comment>problems</comment>
      <translation>Нет</translation>
    </message>
  </context>
  <context>
    <name>editor.refusals</name>
    <message>
      <source>nothing</source>
      <translation>пусто</translation>
    </message>
    <message>
      <source>another version</source>
      <translation>другой вариант</translation>
    </message>
    <message>
      <source>The pack has been changed or deleted in another window.</source>
      <translation>Набор изменён или удалён в другом окне.</translation>
    </message>
    <message>
      <source>“{name}” has been changed or deleted in another window.</source>
      <translation>«{name}» изменили или удалили в другом окне.</translation>
    </message>
    <message>
      <source>The same field of “{name}” has been changed in another window.</source>
      <translation>«{name}»: то же самое поле изменили в другом окне.</translation>
    </message>
    <message>
      <source>There: {theirs}. Here: {mine}.</source>
      <translation>Там: {theirs}. Здесь: {mine}.</translation>
    </message>
    <message>
      <source>Base packs are read-only, so your change goes into a pack of your own. An expansion holds only what you add, replace or remove. A copy holds everything.</source>
      <translation>Базовые наборы изменять нельзя, поэтому правка попадёт в ваш собственный набор. В дополнении хранится только то, что вы добавили, заменили или убрали. В копии — всё.</translation>
    </message>
    <message>
      <source>Put it in “{name}”</source>
      <translation>Внести в «{name}»</translation>
    </message>
    <message>
      <source>This is a base pack</source>
      <translation>Это базовый набор</translation>
    </message>
    <message>
      <source>Use mine</source>
      <translation>Записать моё</translation>
    </message>
    <message>
      <source>Changed elsewhere</source>
      <translation>Изменено в другом окне</translation>
    </message>
    <message>
      <source>Keep theirs</source>
      <translation>Оставить как есть</translation>
    </message>
    <message>
      <source>Try again</source>
      <translation>Попробовать снова</translation>
    </message>
    <message>
      <source>The change is not saved</source>
      <translation>Изменение не сохранено</translation>
    </message>
    <message>
      <source>Give it up</source>
      <translation>Отказаться</translation>
    </message>
  </context>
  <context>
    <name>editor.scenarios.board</name>
    <message>
      <source>Table</source>
      <translation>Стол</translation>
    </message>
    <message>
      <source>The table has no place for it yet. Esc puts it back.</source>
      <translation>На столе для этого пока нет места. Esc вернёт всё как было.</translation>
    </message>
    <message>
      <source>Put it on a lit place. Esc puts it back.</source>
      <translation>Положите на подсвеченное место. Esc — передумать.</translation>
    </message>
    <message>
      <source>Drag cards and pieces here from the list. A right click takes one off.</source>
      <translation>Перетаскивайте сюда карты и фишки из списка. Правый щелчок убирает их.</translation>
    </message>
  </context>
  <context>
    <name>editor.scenarios.board_tab</name>
    <message>
      <source>Cards and pieces</source>
      <translation>Карты и фишки</translation>
    </message>
    <message>
      <source>Whose side of the table is shown, and whose the new pieces are</source>
      <translation>Чья сторона стола показана и чьими будут новые фишки</translation>
    </message>
    <message>
      <source>The table can't be set until this is mended. {cause}</source>
      <translation>Стол не разложить, пока это не исправлено. {cause}</translation>
    </message>
  </context>
  <context>
    <name>editor.scenarios.page</name>
    <message>
      <source>Story and goals</source>
      <translation>Сюжет и цели</translation>
    </message>
    <message>
      <source>Events</source>
      <translation>События</translation>
    </message>
    <message>
      <source>A scenario is a game with a start, goals and events of your own. Make a new one.</source>
      <translation>Сценарий — это партия с вашей расстановкой, целями и событиями. Создайте новый.</translation>
    </message>
    <message>
      <source>New scenario</source>
      <translation>Новый сценарий</translation>
    </message>
  </context>
  <context>
    <name>editor.scenarios.pieces</name>
    <message>
      <source>Player {number}</source>
      <translation>Игрок {number}</translation>
    </message>
    <message>
      <source>Laid out</source>
      <translation>Выложено</translation>
    </message>
    <message>
      <source>Higher</source>
      <translation>Выше</translation>
    </message>
    <message>
      <source>Nearer the top of its deck</source>
      <translation>Ближе к верху колоды</translation>
    </message>
    <message>
      <source>Where</source>
      <translation>Где</translation>
    </message>
    <message>
      <source>Whose</source>
      <translation>Чьё</translation>
    </message>
    <message>
      <source>Place</source>
      <translation>Место</translation>
    </message>
    <message>
      <source>Place a piece</source>
      <translation>Расстановка</translation>
    </message>
  </context>
  <context>
    <name>editor.scenarios.script_tabs</name>
    <message>
      <source>Add a line</source>
      <translation>Добавление строки</translation>
    </message>
    <message>
      <source>Remove the line</source>
      <translation>Убрать строку</translation>
    </message>
    <message>
      <source>Add a goal</source>
      <translation>Добавить цель</translation>
    </message>
    <message>
      <source>No limit</source>
      <translation>Не ограничен</translation>
    </message>
    <message>
      <source>You lose</source>
      <translation>Поражение</translation>
    </message>
    <message>
      <source>You win</source>
      <translation>Победа</translation>
    </message>
    <message>
      <source>No</source>
      <comment>challenge</comment>
      <translation>Нет</translation>
    </message>
    <message>
      <source>Introduction</source>
      <translation>Вступление</translation>
    </message>
    <message>
      <source>Goals</source>
      <translation>Цели</translation>
    </message>
    <message>
      <source>The first goal that is met ends the game. It can also be won and lost as usual.</source>
      <translation>Партию заканчивает первая же выполненная цель. Победить и проиграть можно и обычным образом.</translation>
    </message>
    <message>
      <source>Last round</source>
      <translation>Последний раунд</translation>
    </message>
    <message>
      <source>When it ends</source>
      <translation>Когда он кончится</translation>
    </message>
    <message>
      <source>Challenge</source>
      <translation>Задача</translation>
    </message>
    <message>
      <source>Tutorial</source>
      <translation>Обучение</translation>
    </message>
    <message numerus="yes">
      <source>{n} step…</source>
      <translation>
        <numerusform>{n} шаг…</numerusform>
        <numerusform>{n} шага…</numerusform>
        <numerusform>{n} шагов…</numerusform>
      </translation>
    </message>
    <message>
      <source>Write one…</source>
      <translation>Написать…</translation>
    </message>
    <message>
      <source>Ending</source>
      <translation>Исход</translation>
    </message>
    <message>
      <source>Add an event</source>
      <translation>Добавить событие</translation>
    </message>
    <message>
      <source>In an event, “you” is the player whom it is for. Everyone reads its message.</source>
      <translation>В событии «вы» — это игрок, для которого оно задано. Сообщение читают все.</translation>
    </message>
    <message>
      <source>For</source>
      <comment>a player</comment>
      <translation>Для кого</translation>
    </message>
    <message>
      <source>Only once</source>
      <translation>Только раз</translation>
    </message>
    <message>
      <source>Message</source>
      <translation>Сообщение</translation>
    </message>
  </context>
  <context>
    <name>editor.scenarios.seats_tab</name>
    <message>
      <source>Options</source>
      <translation>Параметры</translation>
    </message>
    <message>
      <source>The goals are for</source>
      <translation>Чьи цели</translation>
    </message>
    <message>
      <source>Whose turn it is</source>
      <translation>Чей ход</translation>
    </message>
    <message>
      <source>The first player</source>
      <translation>Первого игрока</translation>
    </message>
    <message>
      <source>A person</source>
      <translation>Человек</translation>
    </message>
    <message>
      <source>By lot</source>
      <translation>По жребию</translation>
    </message>
    <message>
      <source>Seed: the same one deals the same game</source>
      <translation>Зерно: с тем же зерном — та же раздача</translation>
    </message>
  </context>
  <context>
    <name>editor.scenarios.tutorial_dialog</name>
    <message>
      <source>Add a step</source>
      <translation>Добавить шаг</translation>
    </message>
    <message>
      <source>Take the move back</source>
      <translation>Убрать ход</translation>
    </message>
    <message>
      <source>Its move, if it has one</source>
      <translation>Ход этого шага, если он есть</translation>
    </message>
    <message>
      <source>Something on the table…</source>
      <translation>Что-то на столе…</translation>
    </message>
    <message>
      <source>The charts</source>
      <translation>Графики</translation>
    </message>
    <message>
      <source>Log</source>
      <translation>Журнал</translation>
    </message>
    <message>
      <source>The turn's phases</source>
      <translation>Фазы хода</translation>
    </message>
    <message>
      <source>Step in</source>
      <translation>Вмешаться</translation>
    </message>
    <message>
      <source>Hint</source>
      <translation>Подсказка</translation>
    </message>
    <message>
      <source>Rules</source>
      <translation>Правила</translation>
    </message>
    <message>
      <source>Points at</source>
      <translation>На что указывает</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>Закрыть</translation>
    </message>
    <message>
      <source>A tutorial is a list of steps. Each says something, and may ask for one move.</source>
      <translation>Обучение состоит из шагов. Каждый что-то объясняет и может попросить сделать один ход.</translation>
    </message>
    <message>
      <source>Click the thing on the table that this step is about.</source>
      <translation>Щёлкните на столе по тому, о чём говорится в этом шаге.</translation>
    </message>
    <message>
      <source>The move of step {number} can't be made now. Make it again, or delete the step.</source>
      <translation>Ход из шага {number} теперь невозможен. Сделайте его заново или удалите шаг.</translation>
    </message>
    <message>
      <source>That is beside the table, so the arrow to it shows only in a game.</source>
      <translation>Это находится вне стола, поэтому стрелка появится только в партии.</translation>
    </message>
    <message>
      <source>The player must make the move that is marked in gold. The next step starts after it.</source>
      <translation>Игрок должен сделать ход, отмеченный золотым. Следующий шаг начнётся после него.</translation>
    </message>
    <message>
      <source>To ask for a move, make it on the table. With none, the step is only read.</source>
      <translation>Чтобы шаг требовал хода, сделайте этот ход на столе. Иначе игрок просто прочитает текст.</translation>
    </message>
  </context>
  <context>
    <name>editor.sentences.line</name>
    <message>
      <source>When</source>
      <translation>Когда</translation>
    </message>
    <message>
      <source>If</source>
      <translation>Если</translation>
    </message>
    <message>
      <source>Do</source>
      <translation>То</translation>
    </message>
    <message>
      <source>{line}, part {number}</source>
      <translation>{line}, часть {number}</translation>
    </message>
  </context>
  <context>
    <name>editor.sentences.sentence</name>
    <message>
      <source>+ condition</source>
      <translation>+ условие</translation>
    </message>
    <message>
      <source>+ action</source>
      <translation>+ действие</translation>
    </message>
  </context>
  <context>
    <name>editor.sharing.importing</name>
    <message>
      <source>Packs and spreadsheets</source>
      <translation>Наборы и таблицы</translation>
    </message>
    <message>
      <source>Spreadsheets</source>
      <translation>Таблицы</translation>
    </message>
    <message>
      <source>Import</source>
      <translation>Импорт</translation>
    </message>
  </context>
  <context>
    <name>editor.sharing.packs</name>
    <message>
      <source>Import a pack</source>
      <translation>Импорт набора</translation>
    </message>
    <message>
      <source>Imported “{name}”.</source>
      <translation>Набор «{name}» импортирован.</translation>
    </message>
    <message>
      <source>Export the pack</source>
      <translation>Экспорт набора</translation>
    </message>
  </context>
  <context>
    <name>editor.sharing.print_form</name>
    <message>
      <source>Which cards</source>
      <translation>Какие карты</translation>
    </message>
    <message>
      <source>Language</source>
      <translation>Язык</translation>
    </message>
    <message>
      <source>Wrote {path}: {summary}.</source>
      <translation>Записано в {path}: {summary}.</translation>
    </message>
    <message>
      <source>All of this pack</source>
      <translation>Весь этот набор</translation>
    </message>
    <message>
      <source>This pack and its base</source>
      <translation>Этот набор и его основа</translation>
    </message>
    <message>
      <source>Only those selected: {count}</source>
      <translation>Только выбранные: {count}</translation>
    </message>
    <message>
      <source>Exporting</source>
      <translation>Идёт экспорт</translation>
    </message>
  </context>
  <context>
    <name>editor.sharing.printing</name>
    <message>
      <source>Save ink</source>
      <translation>Экономить краску</translation>
    </message>
    <message>
      <source>Bleed: 3 mm past each cut</source>
      <translation>Вылеты: 3 мм за линию реза</translation>
    </message>
    <message>
      <source>Backs, to print on both sides</source>
      <translation>Рубашки для двусторонней печати</translation>
    </message>
    <message>
      <source>If your printer's two sides don't meet, move the backs by so many millimetres.</source>
      <translation>Если при печати стороны не совпадают, укажите, на сколько миллиметров сдвинуть рубашки.</translation>
    </message>
    <message>
      <source>To the right</source>
      <translation>Вправо</translation>
    </message>
    <message>
      <source>Down</source>
      <translation>Вниз</translation>
    </message>
    <message>
      <source>Paper</source>
      <translation>Бумага</translation>
    </message>
    <message numerus="yes">
      <source>{n} file in this folder will be replaced: {names}</source>
      <translation>
        <numerusform>В этой папке будет заменён {n} файл: {names}</numerusform>
        <numerusform>В этой папке будут заменены {n} файла: {names}</numerusform>
        <numerusform>В этой папке будут заменены {n} файлов: {names}</numerusform>
      </translation>
    </message>
    <message>
      <source>Replace</source>
      <translation>Заменить</translation>
    </message>
    <message>
      <source>Choose or make a folder for the files</source>
      <translation>Выберите или создайте папку для файлов</translation>
    </message>
    <message>
      <source>A card is 744 × 1039 pixels, or 825 × 1125 with bleed, as print shops ask.</source>
      <translation>Размер карты — 744 × 1039 пикселей, а с вылетами — 825 × 1125, как просят типографии.</translation>
    </message>
    <message>
      <source>Other players see the pictures only if you put them on the web. Leave this empty to use the files on this computer.</source>
      <translation>Другие игроки увидят картинки, только если выложить их в сеть. Оставьте поле пустым, чтобы брать файлы с этого компьютера.</translation>
    </message>
    <message>
      <source>Where the pictures will be hosted</source>
      <translation>Где будут выложены картинки</translation>
    </message>
    <message>
      <source>Print and play</source>
      <translation>Распечатай и играй</translation>
    </message>
    <message>
      <source>A picture of each card</source>
      <translation>Картинка каждой карты</translation>
    </message>
    <message>
      <source>For Tabletop Simulator</source>
      <translation>Для Tabletop Simulator</translation>
    </message>
  </context>
  <context>
    <name>editor.sharing.proof</name>
    <message>
      <source>Page</source>
      <translation>Страница</translation>
    </message>
    <message>
      <source>Previous page</source>
      <translation>Предыдущая страница</translation>
    </message>
    <message>
      <source>Next page</source>
      <translation>Следующая страница</translation>
    </message>
    <message>
      <source>of {count}</source>
      <translation>из {count}</translation>
    </message>
  </context>
  <context>
    <name>editor.sharing.sheet_columns</name>
    <message>
      <source>Not used</source>
      <translation>Не использовать</translation>
    </message>
  </context>
  <context>
    <name>editor.sharing.sheet_links</name>
    <message numerus="yes">
      <source>Not taken, for {n} fault. {first}</source>
      <translation>
        <numerusform>Не принято: {n} ошибка. {first}</numerusform>
        <numerusform>Не принято: {n} ошибки. {first}</numerusform>
        <numerusform>Не принято: {n} ошибок. {first}</numerusform>
      </translation>
    </message>
    <message>
      <source>Its last changes were not taken.</source>
      <translation>Последние изменения не приняты.</translation>
    </message>
    <message>
      <source>Review…</source>
      <translation>Проверить…</translation>
    </message>
    <message>
      <source>Unlink</source>
      <translation>Отвязать</translation>
    </message>
    <message>
      <source>Its changes are taken when it is saved.</source>
      <translation>Изменения принимаются при каждом сохранении.</translation>
    </message>
    <message>
      <source>Its last save removed {known}; Undo takes that back.</source>
      <translation>При последнем сохранении убрано: {known}. Это можно отменить.</translation>
    </message>
    <message>
      <source>Linked to {name}.</source>
      <translation>Набор связан с файлом {name}.</translation>
    </message>
    <message>
      <source>The spreadsheet is unlinked.</source>
      <translation>Таблица отвязана.</translation>
    </message>
  </context>
  <context>
    <name>editor.sharing.sheet_preview</name>
    <message>
      <source>Notes</source>
      <comment>import</comment>
      <translation>Примечания</translation>
    </message>
    <message numerus="yes">
      <source>{n} fault stops the import.</source>
      <translation>
        <numerusform>Импорту мешает {n} ошибка.</numerusform>
        <numerusform>Импорту мешают {n} ошибки.</numerusform>
        <numerusform>Импорту мешают {n} ошибок.</numerusform>
      </translation>
    </message>
    <message>
      <source>Row</source>
      <translation>Строка</translation>
    </message>
    <message>
      <source>Column</source>
      <translation>Столбец</translation>
    </message>
    <message>
      <source>Cell</source>
      <comment>import</comment>
      <translation>Ячейка</translation>
    </message>
    <message>
      <source>Expected</source>
      <translation>Ожидается</translation>
    </message>
    <message>
      <source>Details</source>
      <translation>Подробности</translation>
    </message>
  </context>
  <context>
    <name>editor.sharing.sheet_steps</name>
    <message>
      <source>Import a spreadsheet</source>
      <translation>Импорт таблицы</translation>
    </message>
  </context>
  <context>
    <name>editor.sharing.sheet_wizard</name>
    <message>
      <source>A new expansion of {name}</source>
      <translation>Новое дополнение: {name}</translation>
    </message>
    <message>
      <source>Automatic</source>
      <translation>Автоматически</translation>
    </message>
    <message>
      <source>Tab</source>
      <translation>Лист</translation>
    </message>
    <message>
      <source>Encoding</source>
      <translation>Кодировка</translation>
    </message>
    <message>
      <source>Headings</source>
      <translation>Заголовки</translation>
    </message>
    <message>
      <source>Kind, where rows don't tell</source>
      <translation>Вид, если не указан</translation>
    </message>
    <message>
      <source>Allow new factions</source>
      <translation>Разрешить новые фракции</translation>
    </message>
    <message>
      <source>Remove cards that the sheet lacks</source>
      <translation>Убрать карты, которых нет в таблице</translation>
    </message>
    <message>
      <source>Take its changes whenever it is saved</source>
      <translation>Принимать изменения при сохранении файла</translation>
    </message>
    <message>
      <source>Columns</source>
      <translation>Столбцы</translation>
    </message>
    <message>
      <source>Import</source>
      <comment>button</comment>
      <translation>Импортировать</translation>
    </message>
    <message>
      <source>Into</source>
      <translation>Куда</translation>
    </message>
    <message>
      <source>Read the file again</source>
      <translation>Перечитать файл</translation>
    </message>
    <message>
      <source>Reading…</source>
      <translation>Чтение…</translation>
    </message>
    <message>
      <source>Row {row}</source>
      <translation>Строка {row}</translation>
    </message>
    <message>
      <source>All with headings</source>
      <translation>Все с заголовками</translation>
    </message>
    <message>
      <source>There are none</source>
      <translation>Их нет</translation>
    </message>
  </context>
  <context>
    <name>editor.sharing.sheets</name>
    <message numerus="yes">
      <source>Wrote {n} card to {path}.</source>
      <translation>
        <numerusform>Записана {n} карта: {path}.</numerusform>
        <numerusform>Записаны {n} карты: {path}.</numerusform>
        <numerusform>Записано {n} карт: {path}.</numerusform>
      </translation>
    </message>
    <message>
      <source>Excel workbook</source>
      <translation>Книга Excel</translation>
    </message>
  </context>
  <context>
    <name>editor.widgets.fields</name>
    <message>
      <source>Mixed</source>
      <translation>Различается</translation>
    </message>
    <message>
      <source>Choose a colour</source>
      <translation>Выбор цвета</translation>
    </message>
    <message>
      <source>Usual</source>
      <comment>colour</comment>
      <translation>Обычный</translation>
    </message>
  </context>
  <context>
    <name>editor.widgets.forms</name>
    <message>
      <source>{field} in Russian</source>
      <translation>{field} по-русски</translation>
    </message>
    <message>
      <source>{field} in English</source>
      <translation>{field} по-английски</translation>
    </message>
  </context>
  <context>
    <name>editor.widgets.pattern</name>
    <message>
      <source>Click or drag to paint the cells. The fighter faces up.</source>
      <translation>Закрашивайте клетки щелчком или протяжкой. Боец смотрит вверх.</translation>
    </message>
  </context>
  <context>
    <name>editor.widgets.questions</name>
    <message>
      <source>Cancel</source>
      <translation>Отмена</translation>
    </message>
    <message>
      <source>and {count} more</source>
      <translation>и ещё {count}</translation>
    </message>
    <message>
      <source>Back to the base's: {names}.</source>
      <translation>Снова как в основе: {names}.</translation>
    </message>
    <message>
      <source>Deleted: {names}.</source>
      <translation>Удалено: {names}.</translation>
    </message>
    <message>
      <source>Delete anyway</source>
      <translation>Всё равно удалить</translation>
    </message>
  </context>
  <context>
    <name>editor.window</name>
    <message>
      <source>Brought level with a change made in another window.</source>
      <translation>Учтено изменение, сделанное в другом окне.</translation>
    </message>
    <message>
      <source>The database is damaged</source>
      <translation>База данных повреждена</translation>
    </message>
    <message>
      <source>A base pack is read-only. Change anything, and a copy or an expansion is offered.</source>
      <translation>Базовый набор нельзя изменять. Начните правку, и редактор предложит копию или дополнение.</translation>
    </message>
    <message>
      <source>{name} expands {base}</source>
      <translation>«{name}» дополняет набор «{base}»</translation>
    </message>
    <message>
      <source>Saved</source>
      <translation>Сохранено</translation>
    </message>
    <message>
      <source>Click a line of Problems to go to it.</source>
      <translation>Щёлкните по замечанию, чтобы перейти к нужному полю.</translation>
    </message>
    <message>
      <source>Every change is saved as it is made.</source>
      <translation>Каждое изменение сохраняется сразу.</translation>
    </message>
    <message>
      <source>Something went wrong inside the editor. Every change up to now is saved.</source>
      <translation>В редакторе что-то пошло не так. Все изменения до этого момента сохранены.</translation>
    </message>
  </context>
  <context>
    <name>qtgame._api</name>
    <message>
      <source>There is no seat {seat}. Seats go from 0 to {last}.</source>
      <translation>Места {seat} нет. Места нумеруются от 0 до {last}.</translation>
    </message>
    <message>
      <source>Give the packs as a list of ids, and the options as a dictionary.</source>
      <translation>Передайте наборы списком идентификаторов, а параметры словарём.</translation>
    </message>
  </context>
  <context>
    <name>qtgame.bots.levels</name>
    <message>
      <source>Random bot</source>
      <translation>Случайный бот</translation>
    </message>
    <message>
      <source>Easy bot</source>
      <translation>Лёгкий бот</translation>
    </message>
    <message>
      <source>Normal bot</source>
      <translation>Обычный бот</translation>
    </message>
    <message>
      <source>Hard bot</source>
      <translation>Сильный бот</translation>
    </message>
    <message>
      <source>Unknown seat “{name}”. The seats are: {known}.</source>
      <translation>Неизвестный игрок «{name}». Возможные игроки: {known}.</translation>
    </message>
    <message>
      <source>A “{name}” can't play here. Choose from the bots: {known}.</source>
      <translation>«{name}» здесь играть не может. Выберите одного из ботов: {known}.</translation>
    </message>
    <message>
      <source>In “{name}”, the number of trials must be from 1 to 999999, as in “hard:200”.</source>
      <translation>В «{name}» число проб должно быть от 1 до 999999, например «hard:200».</translation>
    </message>
  </context>
  <context>
    <name>qtgame.cli.arguments</name>
    <message>
      <source>One of: {known}.</source>
      <translation>Одно из: {known}.</translation>
    </message>
    <message>
      <source>Who plays, as a comma list of human, random, easy, normal, hard or hard:TRIALS.</source>
      <translation>Кто играет, через запятую: human, random, easy, normal, hard или hard:ЧИСЛО_ПРОБ.</translation>
    </message>
    <message>
      <source>The same seed deals the same game.</source>
      <translation>Одно и то же зерно даёт одну и ту же раздачу.</translation>
    </message>
    <message>
      <source>A pack in place of the base pack; an expansion brings its base. Repeatable.</source>
      <translation>Набор вместо базового; дополнение подключается вместе с основой. Можно указать несколько раз.</translation>
    </message>
    <message>
      <source>A scenario, which brings its packs, seats and options.</source>
      <translation>Сценарий со своими наборами, местами и параметрами.</translation>
    </message>
    <message>
      <source>Sets one of the game's options. Repeatable.</source>
      <translation>Задаёт параметр игры. Можно указать несколько раз.</translation>
    </message>
    <message>
      <source>Print one JSON value.</source>
      <translation>Вывести одно значение JSON.</translation>
    </message>
    <message>
      <source>The pack's id.</source>
      <translation>Идентификатор набора.</translation>
    </message>
    <message>
      <source>Write an option as KEY=VALUE, not “{value}”.</source>
      <translation>Параметр записывается как КЛЮЧ=ЗНАЧЕНИЕ, а не «{value}».</translation>
    </message>
  </context>
  <context>
    <name>qtgame.cli.commands</name>
    <message>
      <source>Tabletop Workshop. With no command it opens the app; with a file, that saved game or pack.</source>
      <translation>Настольная мастерская. Без команды открывает приложение, с файлом — сохранённую партию или набор.</translation>
    </message>
    <message>
      <source>Print the version.</source>
      <translation>Вывести версию.</translation>
    </message>
    <message>
      <source>Open straight into a match.</source>
      <translation>Сразу начать партию.</translation>
    </message>
    <message>
      <source>Play bot games and report.</source>
      <translation>Сыграть партии между ботами и вывести отчёт.</translation>
    </message>
    <message>
      <source>Picture the play window, as seat 0 sees it, after bots have played for a while.</source>
      <translation>Сделать снимок окна игры, каким его видит игрок 0, после нескольких решений ботов.</translation>
    </message>
    <message>
      <source>Where to write the picture.</source>
      <translation>Куда записать снимок.</translation>
    </message>
    <message>
      <source>How many decisions the bots make first.</source>
      <translation>Сколько решений боты примут до снимка.</translation>
    </message>
    <message>
      <source>The window's width and height.</source>
      <translation>Ширина и высота окна.</translation>
    </message>
    <message>
      <source>--size must be from {low} to {high}, not “{value}”.</source>
      <translation>--size должен быть от {low} до {high}, а не «{value}».</translation>
    </message>
  </context>
  <context>
    <name>qtgame.cli.display</name>
    <message>
      <source>Qt can't be loaded: {cause}. In a clone, ./run installs its system libraries or names them.</source>
      <translation>Не удаётся загрузить Qt: {cause}. В клоне репозитория ./run установит или назовёт нужные системные библиотеки.</translation>
    </message>
    <message>
      <source>There is no display to open a window on. These commands work without one: simulate, screenshot, pack, sheet, print, png and tts; so does ./run test.</source>
      <translation>Нет экрана, на котором можно открыть окно. Без него работают команды simulate, screenshot, pack, sheet, print, png и tts, а также ./run test.</translation>
    </message>
  </context>
  <context>
    <name>qtgame.cli.output</name>
    <message>
      <source>Designs</source>
      <translation>Разных карт</translation>
    </message>
    <message>
      <source>Cards</source>
      <translation>Всего карт</translation>
    </message>
    <message>
      <source>error</source>
      <translation>ошибка</translation>
    </message>
    <message>
      <source>warning</source>
      <translation>предупреждение</translation>
    </message>
    <message>
      <source>Errors: {errors}. Warnings: {warnings}.</source>
      <translation>Ошибок: {errors}. Предупреждений: {warnings}.</translation>
    </message>
  </context>
  <context>
    <name>qtgame.cli.packs</name>
    <message>
      <source>Make, check, share and look at content packs.</source>
      <translation>Создание, проверка, просмотр наборов и обмен ими.</translation>
    </message>
    <message>
      <source>List the packs.</source>
      <translation>Показать наборы.</translation>
    </message>
    <message>
      <source>List a pack's cards.</source>
      <translation>Показать карты набора.</translation>
    </message>
    <message>
      <source>List a pack's rooms, links and search table.</source>
      <translation>Показать комнаты, стыки и таблицу обыска набора.</translation>
    </message>
    <message>
      <source>Make an empty pack, a copy or an expansion.</source>
      <translation>Создать пустой набор, копию или дополнение.</translation>
    </message>
    <message>
      <source>The pack to copy.</source>
      <translation>Набор, который нужно скопировать.</translation>
    </message>
    <message>
      <source>The pack to add to.</source>
      <translation>Набор, который нужно дополнить.</translation>
    </message>
    <message>
      <source>Give --from or --expands, not both.</source>
      <translation>Укажите либо --from, либо --expands.</translation>
    </message>
    <message>
      <source>Made the pack “{name}”. To open it: qtgame edit {name}</source>
      <translation>Набор «{name}» создан. Открыть его: qtgame edit {name}</translation>
    </message>
    <message>
      <source>List a pack's problems. The exit code is 1 if any is an error.</source>
      <translation>Показать замечания к набору. Если среди них есть ошибка, код выхода — 1.</translation>
    </message>
    <message>
      <source>The pack's id, or its .qtpack or JSON file.</source>
      <translation>Идентификатор набора или его файл .qtpack либо JSON.</translation>
    </message>
    <message>
      <source>{path} is only one file of a pack. Zip them all together, and check the zip.</source>
      <translation>{path} — лишь один из файлов набора. Упакуйте их все в zip и проверьте его.</translation>
    </message>
    <message>
      <source>Write a pack to a file that others can import.</source>
      <translation>Записать набор в файл, который смогут импортировать другие.</translation>
    </message>
    <message>
      <source>The file to write.</source>
      <translation>Куда записать файл.</translation>
    </message>
    <message>
      <source>Add a pack from a .qtpack file.</source>
      <translation>Добавить набор из файла .qtpack.</translation>
    </message>
    <message>
      <source>The file to read.</source>
      <translation>Файл, который нужно прочитать.</translation>
    </message>
    <message>
      <source>Replace your pack that has the same id.</source>
      <translation>Заменить ваш набор с тем же идентификатором.</translation>
    </message>
    <message>
      <source>Keep that, and give this a new id.</source>
      <translation>Оставить его, а новому дать другой идентификатор.</translation>
    </message>
    <message>
      <source>Show what is inside, and import nothing.</source>
      <translation>Показать содержимое, ничего не импортируя.</translation>
    </message>
    <message>
      <source>Give --replace or --keep-both, not both.</source>
      <translation>Укажите либо --replace, либо --keep-both.</translation>
    </message>
    <message>
      <source>Checking</source>
      <translation>Проверка</translation>
    </message>
    <message>
      <source>{path} is not imported. {cause}</source>
      <translation>Файл {path} не импортирован. {cause}</translation>
    </message>
    <message>
      <source>{path} is not imported: you already have a pack “{name}”. Add --replace or --keep-both.</source>
      <translation>Файл {path} не импортирован: у вас уже есть набор «{name}». Добавьте --replace или --keep-both.</translation>
    </message>
    <message>
      <source>Imported the pack “{name}”. To open it: qtgame edit {name}</source>
      <translation>Набор «{name}» импортирован. Открыть его: qtgame edit {name}</translation>
    </message>
    <message>
      <source>Whether text fits was not checked. {cause}</source>
      <translation>Помещается ли текст, не проверено. {cause}</translation>
    </message>
  </context>
  <context>
    <name>qtgame.cli.playtest_output</name>
    <message>
      <source>Mean rounds: {mean_rounds}. Decisions: {decisions}. With no winner: {no_winner}. Seconds: {seconds}.</source>
      <translation>Раундов в среднем: {mean_rounds}. Решений: {decisions}. Без победителя: {no_winner}. Секунд: {seconds}.</translation>
    </message>
    <message>
      <source>Share</source>
      <translation>Доля</translation>
    </message>
    <message>
      <source>--cards lists every card.</source>
      <translation>--cards покажет все карты.</translation>
    </message>
  </context>
  <context>
    <name>qtgame.cli.printing</name>
    <message>
      <source>The folder to write to, which is made if need be.</source>
      <translation>Папка для файлов; если её нет, она будет создана.</translation>
    </message>
    <message>
      <source>The cards' language: {known}.</source>
      <translation>Язык карт: {known}.</translation>
    </message>
    <message>
      <source>For an expansion, add its base's cards.</source>
      <translation>Для дополнения: добавить карты его основы.</translation>
    </message>
    <message>
      <source>Only the card with this id. Repeatable.</source>
      <translation>Только карта с этим идентификатором. Можно указать несколько раз.</translation>
    </message>
    <message>
      <source>Carry each card's edge 3 mm past the cut.</source>
      <translation>Продлить край каждой карты на 3 мм за линию реза.</translation>
    </message>
    <message>
      <source>Lines and words on white, with no backgrounds.</source>
      <translation>Линии и текст на белом, без фонов.</translation>
    </message>
    <message>
      <source>--shift must be two numbers from -{most} to {most}, such as 1.5,-0.5, not “{value}”.</source>
      <translation>В --shift нужны два числа от -{most} до {most}, например 1.5,-0.5, а не «{value}».</translation>
    </message>
    <message>
      <source>Make a PDF of a pack's cards and tiles, to print and cut out.</source>
      <translation>Сделать PDF с картами и плитками набора, чтобы распечатать и вырезать.</translation>
    </message>
    <message>
      <source>Where to write the PDF.</source>
      <translation>Куда записать PDF.</translation>
    </message>
    <message>
      <source>A page of backs after each page, to print on both sides.</source>
      <translation>После каждой страницы — страница рубашек, для двусторонней печати.</translation>
    </message>
    <message>
      <source>Move the backs by so many millimetres, to suit a printer.</source>
      <translation>На сколько миллиметров сдвинуть рубашки, чтобы стороны совпали при печати.</translation>
    </message>
    <message>
      <source>Make a picture of each of a pack's cards, at 300 dpi.</source>
      <translation>Сделать картинку каждой карты набора, 300 dpi.</translation>
    </message>
    <message>
      <source>Make deck sheets and a saved object for Tabletop Simulator.</source>
      <translation>Сделать листы колод и сохранённый объект для Tabletop Simulator.</translation>
    </message>
    <message>
      <source>Where you will host the pictures, so that other players see them.</source>
      <translation>Где вы выложите картинки, чтобы их видели другие игроки.</translation>
    </message>
  </context>
  <context>
    <name>qtgame.cli.sheet_output</name>
    <message>
      <source>This was a dry run: nothing was changed.</source>
      <translation>Это был пробный запуск: ничего не изменено.</translation>
    </message>
    <message>
      <source>Nothing was imported from {path}.</source>
      <translation>Из {path} ничего не импортировано.</translation>
    </message>
    <message>
      <source>For options such as --column, --kind and --new-factions: qtgame sheet import --help</source>
      <translation>О параметрах --column, --kind, --new-factions и других: qtgame sheet import --help</translation>
    </message>
    <message>
      <source>Columns: {known}.</source>
      <translation>Столбцы: {known}.</translation>
    </message>
  </context>
  <context>
    <name>qtgame.cli.sheets</name>
    <message>
      <source>Cards from and to a spreadsheet.</source>
      <translation>Карты из таблицы и в таблицу.</translation>
    </message>
    <message>
      <source>Add and update a pack's cards from a CSV, TSV, XLSX or ODS file.</source>
      <translation>Добавить и обновить карты набора из файла CSV, TSV, XLSX или ODS.</translation>
    </message>
    <message>
      <source>The spreadsheet.</source>
      <translation>Файл таблицы.</translation>
    </message>
    <message>
      <source>Show what would change, and change nothing.</source>
      <translation>Показать, что изменится, ничего не меняя.</translation>
    </message>
    <message>
      <source>What a column holds, by its heading or letter; “HEADING=” leaves it out. Repeatable.</source>
      <translation>Что содержит столбец с таким заголовком или буквой; «ЗАГОЛОВОК=» пропускает его. Можно указать несколько раз.</translation>
    </message>
    <message>
      <source>Read only this tab.</source>
      <translation>Читать только этот лист.</translation>
    </message>
    <message>
      <source>The row of the headings; 0 if there is none.</source>
      <translation>Строка с заголовками; 0, если её нет.</translation>
    </message>
    <message>
      <source>Such as utf-8 or cp1251, if it is misjudged.</source>
      <translation>Кодировка, если она определена неверно: например, utf-8 или cp1251.</translation>
    </message>
    <message>
      <source>For rows that don't tell theirs.</source>
      <translation>Вид для строк, где он не указан.</translation>
    </message>
    <message>
      <source>Importing</source>
      <translation>Импорт</translation>
    </message>
    <message>
      <source>--column takes HEADING=FIELD. The fields are: {known}.</source>
      <translation>--column принимает ЗАГОЛОВОК=ПОЛЕ. Поля: {known}.</translation>
    </message>
    <message>
      <source>--kind is one of: {known}.</source>
      <translation>--kind — одно из: {known}.</translation>
    </message>
    <message>
      <source>Write a pack's cards to a CSV, TSV or XLSX file.</source>
      <translation>Записать карты набора в файл CSV, TSV или XLSX.</translation>
    </message>
    <message>
      <source>Its ending sets its format.</source>
      <translation>Формат задаётся расширением.</translation>
    </message>
    <message>
      <source>Stop a pack watching its spreadsheet. Its cards stay.</source>
      <translation>Отвязать таблицу от набора. Карты останутся.</translation>
    </message>
    <message>
      <source>No spreadsheet is linked to “{name}”.</source>
      <translation>С набором «{name}» не связана таблица.</translation>
    </message>
  </context>
  <context>
    <name>qtgame.cli.simulate</name>
    <message>
      <source>How many games.</source>
      <translation>Число партий.</translation>
    </message>
    <message>
      <source>How many processes. By default, one a core.</source>
      <translation>Число процессов. По умолчанию — по одному на ядро.</translation>
    </message>
    <message>
      <source>List every card, not only those with a flag.</source>
      <translation>Показать все карты, а не только отмеченные.</translation>
    </message>
    <message>
      <source>Compare with this pack, on the same seeds. Repeatable.</source>
      <translation>Сравнить с этим набором на тех же зёрнах. Можно указать несколько раз.</translation>
    </message>
    <message>
      <source>Write the report as a spreadsheet.</source>
      <translation>Записать отчёт как таблицу.</translation>
    </message>
    <message>
      <source>Write the report as a web page.</source>
      <translation>Записать отчёт как веб-страницу.</translation>
    </message>
    <message>
      <source>Play only this game of the batch, counted from 1, and save it.</source>
      <translation>Сыграть только эту партию серии (счёт с 1) и сохранить её.</translation>
    </message>
    <message>
      <source>Play on the Dask cluster whose scheduler is here.</source>
      <translation>Играть на кластере Dask, планировщик которого находится по этому адресу.</translation>
    </message>
    <message>
      <source>--save-game plays one game, here, and makes no report.</source>
      <translation>--save-game играет одну партию на этом компьютере и не составляет отчёта.</translation>
    </message>
    <message>
      <source>Give --jobs or --cluster, not both.</source>
      <translation>Укажите либо --jobs, либо --cluster.</translation>
    </message>
    <message>
      <source>Playing</source>
      <translation>Идут партии</translation>
    </message>
    <message>
      <source>Games are counted from 1.</source>
      <translation>Партии нумеруются с 1.</translation>
    </message>
    <message>
      <source>Give the batch's --seed too: its report has it.</source>
      <translation>Укажите и --seed серии: он есть в её отчёте.</translation>
    </message>
  </context>
  <context>
    <name>qtgame.content.backups</name>
    <message>
      <source>Can't use the database {path}: it is damaged, or not a database.</source>
      <translation>Не удаётся открыть базу данных {path}: она повреждена или это не база данных.</translation>
    </message>
    <message>
      <source>The database {path} is empty or has gone, but it has backups.</source>
      <translation>База данных {path} пуста или пропала, но у неё есть резервные копии.</translation>
    </message>
    <message>
      <source>Can't back the database up to {path}: {cause}.</source>
      <translation>Не удаётся записать резервную копию базы данных в {path}: {cause}.</translation>
    </message>
    <message>
      <source>Can't set {path} aside: {cause}. Close the app's other windows, and try again.</source>
      <translation>Не удаётся переименовать {path}: {cause}. Закройте другие окна программы и попробуйте ещё раз.</translation>
    </message>
  </context>
  <context>
    <name>qtgame.content.choosing</name>
    <message>
      <source>Several packs have a scenario “{name}”. Name one of them as the pack: {known}.</source>
      <translation>Сценарий «{name}» есть в нескольких наборах. Укажите один из них: {known}.</translation>
    </message>
  </context>
  <context>
    <name>qtgame.content.database</name>
    <message>
      <source>another program has locked it</source>
      <translation>доступ заблокирован другой программой</translation>
    </message>
    <message>
      <source>Can't use the database {path}: {cause}.</source>
      <translation>Не удаётся использовать базу данных {path}: {cause}.</translation>
    </message>
    <message>
      <source>The database {path} was made by a newer version of the app. Update the app to use it.</source>
      <translation>База данных {path} создана более новой версией приложения. Обновите приложение, чтобы работать с ней.</translation>
    </message>
    <message>
      <source>Can't use the data folder {path}: {cause}.</source>
      <translation>Не удаётся использовать папку данных {path}: {cause}.</translation>
    </message>
  </context>
  <context>
    <name>qtgame.content.ids</name>
    <message>
      <source>An id is up to {most} small Latin letters, digits, hyphens and underscores, and starts with a letter or a digit: “high-passes”, not “{value}”.</source>
      <translation>Идентификатор состоит из строчных латинских букв, цифр, дефисов и подчёркиваний (длина — до {most}) и начинается с буквы или цифры: «high-passes», а не «{value}».</translation>
    </message>
  </context>
  <context>
    <name>qtgame.content.library</name>
    <message>
      <source>Base packs are read-only, and only their ids end in “-base”: “{name}”.</source>
      <translation>Базовые наборы нельзя изменять, и только их идентификаторы оканчиваются на «-base»: «{name}».</translation>
    </message>
    <message>
      <source>Pack “{pack}” uses the id “{name}” twice.</source>
      <translation>В наборе «{pack}» идентификатор «{name}» встречается дважды.</translation>
    </message>
    <message>
      <source>There is already a pack with the id “{name}”.</source>
      <translation>Набор с идентификатором «{name}» уже есть.</translation>
    </message>
    <message>
      <source>Unknown pack “{name}”. The packs are: {known}.</source>
      <translation>Неизвестный набор «{name}». Есть наборы: {known}.</translation>
    </message>
    <message>
      <source>Pack “{name}” is damaged in the database, at {place}: {cause}.</source>
      <translation>Набор «{name}» повреждён в базе данных ({place}): {cause}.</translation>
    </message>
  </context>
  <context>
    <name>qtgame.content.looks</name>
    <message>
      <source>Its picture is cut off or damaged.</source>
      <translation>Картинка обрывается или повреждена.</translation>
    </message>
    <message>
      <source>There is no icon “{value}”.</source>
      <translation>Значка «{value}» нет.</translation>
    </message>
    <message>
      <source>“{value}” is not a colour, such as #3366cc.</source>
      <translation>«{value}» — не цвет. Пример цвета: #3366cc.</translation>
    </message>
    <message>
      <source>The frame for “{value}” is never used. The kinds are: {known}.</source>
      <translation>Рамка для «{value}» не используется. Есть такие виды: {known}.</translation>
    </message>
    <message>
      <source>The back for “{value}” is never used. The decks are: {known}.</source>
      <translation>Рубашка для «{value}» не используется. Есть такие колоды: {known}.</translation>
    </message>
    <message>
      <source>A back's “{value}” is never used. It has: {known}.</source>
      <translation>Поле рубашки «{value}» не используется. У неё есть: {known}.</translation>
    </message>
  </context>
  <context>
    <name>qtgame.content.packfile</name>
    <message>
      <source>there is no such field</source>
      <translation>такого поля нет</translation>
    </message>
    <message>
      <source>{path}, at {place}: {cause}.</source>
      <translation>{path}, {place}: {cause}.</translation>
    </message>
    <message>
      <source>{path}: the id “{name}” is used twice.</source>
      <translation>{path}: идентификатор «{name}» встречается дважды.</translation>
    </message>
  </context>
  <context>
    <name>qtgame.content.qtpack.archive</name>
    <message>
      <source>It has too many files: their list is over {most} MB.</source>
      <translation>В нём слишком много файлов: один их список больше {most} МБ.</translation>
    </message>
    <message>
      <source>It unpacks to more than {most} MB.</source>
      <translation>В распакованном виде он больше {most} МБ.</translation>
    </message>
    <message>
      <source>This name leads out of the pack.</source>
      <translation>Это имя ведёт за пределы набора.</translation>
    </message>
    <message>
      <source>Two files have this name.</source>
      <translation>Два файла с одним и тем же именем.</translation>
    </message>
    <message>
      <source>This file is missing.</source>
      <translation>Этого файла нет.</translation>
    </message>
    <message>
      <source>It has a password. Zip it again without one.</source>
      <translation>Он защищён паролем. Упакуйте его заново без пароля.</translation>
    </message>
    <message>
      <source>It is compressed in an unusual way. Zip it again with the Deflate method.</source>
      <translation>Он сжат необычным способом. Упакуйте его заново методом Deflate.</translation>
    </message>
    <message>
      <source>This is a link, not a file.</source>
      <translation>Это ссылка, а не файл.</translation>
    </message>
    <message>
      <source>This file is damaged.</source>
      <translation>Этот файл повреждён.</translation>
    </message>
    <message>
      <source>It is a zip, but not a pack: it has no {file}.</source>
      <translation>Это архив zip, но не набор: в нём нет {file}.</translation>
    </message>
    <message>
      <source>It holds several packs. Zip each by itself.</source>
      <translation>В нём несколько наборов. Упакуйте каждый отдельно.</translation>
    </message>
    <message>
      <source>It is not a pack: a pack is a zip file.</source>
      <translation>Это не набор: набор — это архив zip.</translation>
    </message>
    <message>
      <source>It can't be read: {cause}.</source>
      <translation>Не удаётся его прочитать: {cause}.</translation>
    </message>
    <message>
      <source>The file is empty.</source>
      <translation>Файл пуст.</translation>
    </message>
    <message>
      <source>It is cut off or damaged. Ask for another copy.</source>
      <translation>Он обрезан или повреждён. Попросите прислать его ещё раз.</translation>
    </message>
  </context>
  <context>
    <name>qtgame.content.qtpack.arrival</name>
    <message>
      <source>It expands the pack “{name}”, which you don't have. Import that first.</source>
      <translation>Это дополнение к набору «{name}», которого у вас нет. Сначала импортируйте основу.</translation>
    </message>
    <message>
      <source>Your pack “{name}” is for another game, so it can't be replaced.</source>
      <translation>Ваш набор «{name}» — для другой игры, поэтому заменить его нельзя.</translation>
    </message>
    <message>
      <source>Your pack “{name}” has just been changed elsewhere. Import it again.</source>
      <translation>Ваш набор «{name}» только что изменён в другом окне. Повторите импорт.</translation>
    </message>
  </context>
  <context>
    <name>qtgame.content.qtpack.bounds</name>
    <message>
      <source>Its JSON has more than {most} values.</source>
      <translation>В его JSON больше {most} значений.</translation>
    </message>
    <message>
      <source>Its JSON is larger than {most} MB.</source>
      <translation>Его JSON больше {most} МБ.</translation>
    </message>
    <message>
      <source>A text is longer than {most} characters.</source>
      <translation>Есть текст длиннее {most} символов.</translation>
    </message>
    <message>
      <source>It has more than {most} entries.</source>
      <translation>В нём больше {most} записей.</translation>
    </message>
    <message>
      <source>It has more than {most} cards.</source>
      <translation>В нём больше {most} карт.</translation>
    </message>
    <message>
      <source>It has more than {most} abilities.</source>
      <translation>У карты больше {most} способностей.</translation>
    </message>
    <message>
      <source>It has more than {most} copies.</source>
      <translation>У карты больше {most} копий.</translation>
    </message>
    <message>
      <source>Its cards have more than {most} copies in all.</source>
      <translation>У его карт в сумме больше {most} копий.</translation>
    </message>
    <message>
      <source>Two pictures have this file.</source>
      <translation>Этот файл указан у двух картинок.</translation>
    </message>
    <message>
      <source>It is larger than {most} MB.</source>
      <translation>Файл больше {most} МБ.</translation>
    </message>
    <message>
      <source>It is larger than {most} megapixels.</source>
      <translation>Картинка больше {most} мегапикселей.</translation>
    </message>
    <message>
      <source>A side is longer than {most} pixels.</source>
      <translation>Сторона картинки длиннее {most} пикселей.</translation>
    </message>
  </context>
  <context>
    <name>qtgame.content.qtpack.differences</name>
    <message>
      <source>Added: {name}</source>
      <translation>Добавится: {name}</translation>
    </message>
    <message>
      <source>Changed: {name} ({changes})</source>
      <translation>Изменится: {name} ({changes})</translation>
    </message>
    <message>
      <source>Deleted: {name}</source>
      <translation>Удалится: {name}</translation>
    </message>
    <message>
      <source>Removed from the base</source>
      <translation>Убрано из основы</translation>
    </message>
    <message>
      <source>Tile</source>
      <translation>Плитка</translation>
    </message>
    <message>
      <source>Set-up</source>
      <translation>Начало партии</translation>
    </message>
    <message>
      <source>a picture</source>
      <translation>картинка</translation>
    </message>
    <message>
      <source>the picture “{name}”</source>
      <translation>картинка «{name}»</translation>
    </message>
    <message>
      <source>the faction “{name}”</source>
      <translation>фракция «{name}»</translation>
    </message>
    <message>
      <source>the scenario “{name}”</source>
      <translation>сценарий «{name}»</translation>
    </message>
    <message>
      <source>English name</source>
      <translation>Название по-английски</translation>
    </message>
    <message>
      <source>Russian name</source>
      <translation>Название по-русски</translation>
    </message>
    <message>
      <source>Name ({code})</source>
      <translation>Название ({code})</translation>
    </message>
    <message>
      <source>the pack itself</source>
      <translation>сам набор</translation>
    </message>
  </context>
  <context>
    <name>qtgame.content.qtpack.entries</name>
    <message>
      <source>It is nested more than {most} deep.</source>
      <translation>Глубина вложенности больше {most}.</translation>
    </message>
    <message>
      <source>A number is larger than {most}.</source>
      <translation>Есть число больше {most}.</translation>
    </message>
    <message>
      <source>“{name}” is given twice.</source>
      <translation>Поле «{name}» задано дважды.</translation>
    </message>
    <message>
      <source>It is damaged, or not saved as UTF-8.</source>
      <translation>Файл повреждён или сохранён не в UTF-8.</translation>
    </message>
    <message>
      <source>The JSON ends too soon.</source>
      <translation>JSON обрывается.</translation>
    </message>
    <message>
      <source>The JSON is broken before “{near}”. Check the commas and quotes.</source>
      <translation>Ошибка в JSON перед «{near}». Проверьте запятые и кавычки.</translation>
    </message>
    <message>
      <source>An entry is longer than {most} characters.</source>
      <translation>Запись длиннее {most} символов.</translation>
    </message>
    <message>
      <source>The file must be a list in square brackets.</source>
      <translation>В файле должен быть список в квадратных скобках.</translation>
    </message>
  </context>
  <context>
    <name>qtgame.content.qtpack.faults</name>
    <message>
      <source>text in quotes</source>
      <translation>текст в кавычках</translation>
    </message>
    <message>
      <source>an object in curly brackets</source>
      <translation>объект в фигурных скобках</translation>
    </message>
    <message>
      <source>true or false</source>
      <translation>true или false</translation>
    </message>
    <message>
      <source>a list in square brackets</source>
      <translation>список в квадратных скобках</translation>
    </message>
    <message>
      <source>There are more faults than these.</source>
      <translation>Это не все ошибки.</translation>
    </message>
    <message>
      <source>The pack {path} can't be opened.</source>
      <translation>Не удаётся открыть набор {path}.</translation>
    </message>
    <message>
      <source>{place}: {cause}</source>
      <translation>{place}: {cause}</translation>
    </message>
    <message>
      <source>{file}, line {line}, “{name}”: {cause}</source>
      <translation>{file}, строка {line}, «{name}»: {cause}</translation>
    </message>
    <message>
      <source>{file}, line {line}: {cause}</source>
      <translation>{file}, строка {line}: {cause}</translation>
    </message>
    <message>
      <source>Too many of its values are wrong to list them.</source>
      <translation>Неверных значений слишком много, чтобы их перечислить.</translation>
    </message>
    <message>
      <source>a whole number, or text in quotes</source>
      <translation>целое число или текст в кавычках</translation>
    </message>
    <message>
      <source>“{name}” is missing.</source>
      <translation>Нет поля «{name}».</translation>
    </message>
    <message>
      <source>Unknown field “{name}”.</source>
      <translation>Неизвестное поле «{name}».</translation>
    </message>
    <message>
      <source>{value} can't stand here.</source>
      <translation>Значение {value} здесь недопустимо.</translation>
    </message>
    <message>
      <source>Expected {expected}, not {value}.</source>
      <translation>Ожидается {expected}, а не {value}.</translation>
    </message>
  </context>
  <context>
    <name>qtgame.content.qtpack.reading</name>
    <message>
      <source>It is a zip, but not a pack: its {file} is another program's.</source>
      <translation>Это архив zip, но не набор: его {file} — от другой программы.</translation>
    </message>
    <message>
      <source>It needs a newer version of the app (format {found}; this one reads up to {known}).</source>
      <translation>Ему нужна более новая версия приложения (формат {found}, а эта читает до {known}).</translation>
    </message>
    <message>
      <source>It lists {file}, which is missing.</source>
      <translation>Указан файл {file}, но его нет.</translation>
    </message>
    <message>
      <source>This id is already used in {file}, line {line}.</source>
      <translation>Этот идентификатор уже занят: {file}, строка {line}.</translation>
    </message>
    <message>
      <source>It is not a PNG or JPEG picture.</source>
      <translation>Это не картинка PNG или JPEG.</translation>
    </message>
    <message>
      <source>It is not the picture that has this id. If you changed it, its id is now “{name}”.</source>
      <translation>Картинка не соответствует идентификатору. Если вы её изменили, теперь он такой: «{name}».</translation>
    </message>
  </context>
  <context>
    <name>qtgame.content.qtpack.soundness</name>
    <message>
      <source>The text “{value}” has the control character {code}.</source>
      <translation>В тексте «{value}» есть управляющий символ {code}.</translation>
    </message>
    <message>
      <source>“{op}” needs “{name}”.</source>
      <translation>Для «{op}» нужно указать «{name}».</translation>
    </message>
    <message>
      <source>“{name}” needs a card, and none is chosen.</source>
      <translation>В поле «{name}» нужна карта, а она не выбрана.</translation>
    </message>
    <message>
      <source>An id has 1 to {most} characters, none of them &lt; &gt; &amp; / or \, and can't start with @.</source>
      <translation>В идентификаторе от 1 до {most} символов, без &lt; &gt; &amp; / и \, и он не может начинаться с @.</translation>
    </message>
    <message>
      <source>A card of the kind “{kind}” belongs under “{section}”.</source>
      <translation>Карте вида «{kind}» место в списке «{section}».</translation>
    </message>
    <message>
      <source>“{name}” must be a list of {low} to {high} clauses.</source>
      <translation>«{name}»: нужен список длиной от {low} до {high}.</translation>
    </message>
    <message>
      <source>A scenario has up to {pieces} pieces, {lines} goals and {lines} events.</source>
      <translation>В сценарии бывает до {pieces} фишек, до {lines} целей и до {lines} событий.</translation>
    </message>
  </context>
  <context>
    <name>qtgame.content.qtpack.summary</name>
    <message>
      <source>expands “{name}”</source>
      <translation>дополняет «{name}»</translation>
    </message>
    <message>
      <source>version {version}</source>
      <translation>версия {version}</translation>
    </message>
    <message>
      <source>by {author}</source>
      <translation>автор: {author}</translation>
    </message>
    <message>
      <source>licence: {licence}</source>
      <translation>лицензия: {licence}</translation>
    </message>
    <message>
      <source>no licence stated</source>
      <translation>лицензия не указана</translation>
    </message>
    <message numerus="yes">
      <source>{n} card</source>
      <translation>
        <numerusform>{n} карта</numerusform>
        <numerusform>{n} карты</numerusform>
        <numerusform>{n} карт</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{cards} ({n} with copies)</source>
      <translation>
        <numerusform>{cards} (с учётом копий — {n})</numerusform>
        <numerusform>{cards} (с учётом копий — {n})</numerusform>
        <numerusform>{cards} (с учётом копий — {n})</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} faction</source>
      <translation>
        <numerusform>{n} фракция</numerusform>
        <numerusform>{n} фракции</numerusform>
        <numerusform>{n} фракций</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} Mission</source>
      <translation>
        <numerusform>{n} Миссия</numerusform>
        <numerusform>{n} Миссии</numerusform>
        <numerusform>{n} Миссий</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} village</source>
      <translation>
        <numerusform>{n} деревня</numerusform>
        <numerusform>{n} деревни</numerusform>
        <numerusform>{n} деревень</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} room</source>
      <translation>
        <numerusform>{n} комната</numerusform>
        <numerusform>{n} комнаты</numerusform>
        <numerusform>{n} комнат</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} link or search row</source>
      <translation>
        <numerusform>{n} стык или строка обыска</numerusform>
        <numerusform>{n} стыка и строки обыска</numerusform>
        <numerusform>{n} стыков и строк обыска</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} scenario</source>
      <translation>
        <numerusform>{n} сценарий</numerusform>
        <numerusform>{n} сценария</numerusform>
        <numerusform>{n} сценариев</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} picture</source>
      <translation>
        <numerusform>{n} картинка</numerusform>
        <numerusform>{n} картинки</numerusform>
        <numerusform>{n} картинок</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} removed from the base</source>
      <translation>
        <numerusform>убрано из основы: {n}</numerusform>
        <numerusform>убрано из основы: {n}</numerusform>
        <numerusform>убрано из основы: {n}</numerusform>
      </translation>
    </message>
    <message>
      <source>It is empty.</source>
      <translation>Он пуст.</translation>
    </message>
    <message>
      <source>Base packs are read-only, so this one comes in as a copy.</source>
      <translation>Базовые наборы менять нельзя, поэтому этот добавится как копия.</translation>
    </message>
    <message>
      <source>Its scenarios need packs that you don't have: {known}.</source>
      <translation>Его сценариям нужны наборы, которых у вас нет: {known}.</translation>
    </message>
    <message>
      <source>These files are no part of a pack, and are left out: {known}.</source>
      <translation>Эти файлы не относятся к набору и пропущены: {known}.</translation>
    </message>
    <message>
      <source>It can't be played until these errors are put right in the editor:</source>
      <translation>Играть с ним нельзя, пока в редакторе не исправлены эти ошибки:</translation>
    </message>
    <message>
      <source>Some of its art and colours won't look as they were meant to:</source>
      <translation>Некоторые рисунки и цвета будут выглядеть не так, как задумано:</translation>
    </message>
    <message>
      <source>You already have this pack, and nothing differs.</source>
      <translation>Этот набор у вас уже есть, и отличий нет.</translation>
    </message>
    <message>
      <source>Your pack “{name}” has the same id, but is for another game.</source>
      <translation>У вашего набора «{name}» тот же идентификатор, но он для другой игры.</translation>
    </message>
    <message>
      <source>You already have “{name}”. Only the order differs.</source>
      <translation>У вас уже есть «{name}». Отличается только порядок.</translation>
    </message>
    <message>
      <source>You already have “{name}”. Replacing it adds {added}, changes {changed} and deletes {deleted}.</source>
      <translation>У вас уже есть «{name}». При замене добавится: {added}, изменится: {changed}, удалится: {deleted}.</translation>
    </message>
    <message>
      <source>That may break your packs that depend on it: {known}.</source>
      <translation>Это может сломать ваши наборы, которые от него зависят: {known}.</translation>
    </message>
  </context>
  <context>
    <name>qtgame.content.qtpack.writing</name>
    <message>
      <source>The pack “{name}” is not exported, since nobody could import it.</source>
      <translation>Набор «{name}» не экспортирован: его никто не смог бы импортировать.</translation>
    </message>
  </context>
  <context>
    <name>qtgame.content.sheets.book</name>
    <message>
      <source>it is empty</source>
      <translation>файл пуст</translation>
    </message>
    <message>
      <source>Can't read {path}: {cause}.</source>
      <translation>Не удаётся прочитать {path}: {cause}.</translation>
    </message>
    <message>
      <source>it is an old XLS file, or has a password. Save it as XLSX, with none</source>
      <translation>это старый XLS или файл с паролем. Сохраните его как XLSX без пароля</translation>
    </message>
    <message>
      <source>it is larger than {most} MB</source>
      <translation>он больше {most} МБ</translation>
    </message>
  </context>
  <context>
    <name>qtgame.content.sheets.building</name>
    <message>
      <source>nothing, as the kind “{name}” has none</source>
      <translation>пустая ячейка: у вида «{name}» этого нет</translation>
    </message>
    <message>
      <source>a name</source>
      <translation>название</translation>
    </message>
    <message>
      <source>letters, not the question marks left in their place. Save as UTF-8 or XLSX</source>
      <translation>буквы, а не оставшиеся от них знаки вопроса. Сохраните файл в UTF-8 или XLSX</translation>
    </message>
    <message>
      <source>“{name}” is empty, so it is {value}.</source>
      <translation>в столбце «{name}» пусто, взято {value}.</translation>
    </message>
    <message>
      <source>The column “{name}” is not known, and may be a missing figure. Say what it holds.</source>
      <translation>Столбец «{name}» не распознан, а в нём может быть недостающий показатель. Укажите, что в нём.</translation>
    </message>
    <message>
      <source>No column gives “{name}”, so new cards have: {value}.</source>
      <translation>Столбца «{name}» нет, у новых карт будет: {value}.</translation>
    </message>
    <message>
      <source>up to {most} abilities</source>
      <translation>не больше {most} способностей</translation>
    </message>
    <message>
      <source>the art is no icon's name, so it is not taken. Add pictures in the editor.</source>
      <translation>значка с таким именем нет, рисунок не взят. Свои картинки добавляются в редакторе.</translation>
    </message>
    <message>
      <source>what the rules allow ({cause})</source>
      <translation>то, что допускают правила ({cause})</translation>
    </message>
  </context>
  <context>
    <name>qtgame.content.sheets.cells</name>
    <message>
      <source>text, not a date or a formula with no result</source>
      <translation>текст, а не дата или формула без результата</translation>
    </message>
    <message>
      <source>text with no control or damaged characters</source>
      <translation>текст без управляющих и испорченных символов</translation>
    </message>
    <message>
      <source>up to {most} characters</source>
      <translation>не больше {most} символов</translation>
    </message>
    <message>
      <source>{one} or {other}, written with no mark</source>
      <translation>{one} или {other}, без разделителя</translation>
    </message>
    <message>
      <source>a whole number from {low} to {high}</source>
      <translation>целое число от {low} до {high}</translation>
    </message>
    <message>
      <source>{expected}; a formula needs its result, which a spreadsheet program saves</source>
      <translation>{expected}; у формулы должен быть результат: его сохраняет табличный редактор</translation>
    </message>
  </context>
  <context>
    <name>qtgame.content.sheets.delimited</name>
    <message>
      <source>it is not a CSV, TSV, XLSX or ODS file</source>
      <translation>это не файл CSV, TSV, XLSX или ODS</translation>
    </message>
    <message>
      <source>line {line} is not in {name}</source>
      <translation>строка {line} не в кодировке {name}</translation>
    </message>
    <message>
      <source>there is no encoding “{name}”</source>
      <translation>кодировки «{name}» не существует</translation>
    </message>
  </context>
  <context>
    <name>qtgame.content.sheets.entries</name>
    <message>
      <source>a faction's name as the heading above it, as other rows have</source>
      <translation>название фракции в заглавии выше, как у других строк</translation>
    </message>
    <message>
      <source>“{label}”, as they stand under “{name}”.</source>
      <translation>«{label}» — по заглавию «{name}».</translation>
    </message>
  </context>
  <context>
    <name>qtgame.content.sheets.fields</name>
    <message>
      <source>English flavour</source>
      <translation>Присказка по-английски</translation>
    </message>
    <message>
      <source>Russian flavour</source>
      <translation>Присказка по-русски</translation>
    </message>
    <message>
      <source>English table rule</source>
      <translation>Застольное правило по-английски</translation>
    </message>
    <message>
      <source>Russian table rule</source>
      <translation>Застольное правило по-русски</translation>
    </message>
    <message>
      <source>Marked Elements</source>
      <translation>Отмеченные Элементы</translation>
    </message>
    <message>
      <source>Arrows</source>
      <translation>Стрелки</translation>
    </message>
  </context>
  <context>
    <name>qtgame.content.sheets.findings</name>
    <message>
      <source>“{words}”</source>
      <translation>«{words}»</translation>
    </message>
    <message>
      <source>Row {row}, {column}: empty. Expected: {expected}.</source>
      <translation>Строка {row}, {column}: пусто. Ожидается: {expected}.</translation>
    </message>
    <message>
      <source>Rows {rows}: {note}</source>
      <translation>Строки {rows}: {note}</translation>
    </message>
    <message>
      <source>Row {row}: {note}</source>
      <translation>Строка {row}: {note}</translation>
    </message>
  </context>
  <context>
    <name>qtgame.content.sheets.further</name>
    <message>
      <source>a colour, such as “#5c5a2e”</source>
      <translation>цвет, например «#5c5a2e»</translation>
    </message>
  </context>
  <context>
    <name>qtgame.content.sheets.grid</name>
    <message>
      <source>it has more than {most} cells, counting the empty ones between those that are filled</source>
      <translation>в нём больше {most} ячеек, считая пустые между заполненными</translation>
    </message>
    <message>
      <source>it has more than {most} rows</source>
      <translation>в нём больше {most} строк</translation>
    </message>
  </context>
  <context>
    <name>qtgame.content.sheets.importing</name>
    <message>
      <source>It has no column “{name}”.</source>
      <translation>Столбца «{name}» в таблице нет.</translation>
    </message>
    <message>
      <source>The pack was changed meanwhile, so nothing was imported. Try again.</source>
      <translation>Набор тем временем изменился, поэтому ничего не импортировано. Попробуйте ещё раз.</translation>
    </message>
  </context>
  <context>
    <name>qtgame.content.sheets.layout</name>
    <message>
      <source>The pack would have more than {most} cards.</source>
      <translation>В наборе стало бы больше {most} карт.</translation>
    </message>
    <message>
      <source>There are no cards in it.</source>
      <translation>В таблице нет карт.</translation>
    </message>
    <message>
      <source>It has no tab “{name}”. It has: {known}.</source>
      <translation>Листа «{name}» нет. Есть: {known}.</translation>
    </message>
    <message>
      <source>It has more than {most} columns.</source>
      <translation>В таблице больше {most} столбцов.</translation>
    </message>
    <message>
      <source>Tabs not read, being hidden or no tables of cards: {known}.</source>
      <translation>Пропущены скрытые листы и листы без таблицы карт: {known}.</translation>
    </message>
    <message>
      <source>Tabs read: {known}.</source>
      <translation>Прочитаны листы: {known}.</translation>
    </message>
    <message>
      <source>Row {row} is empty, so it can't hold the headings.</source>
      <translation>Строка {row} пуста, заголовков в ней быть не может.</translation>
    </message>
    <message>
      <source>taken for a total or a spare row, not a card.</source>
      <translation>это итог или запасная строка, а не карта.</translation>
    </message>
    <message>
      <source>no more cells than headings; a cell with a separator in it goes in quotes</source>
      <translation>не больше ячеек, чем заголовков; ячейку с разделителем внутри берут в кавычки</translation>
    </message>
    <message>
      <source>Row {row} looks like a card, but stands above the headings.</source>
      <translation>Строка {row} похожа на карту, но стоит выше заголовков.</translation>
    </message>
    <message>
      <source>“{words}” is taken for a title, not a card.</source>
      <translation>«{words}» — заглавие, а не карта.</translation>
    </message>
    <message>
      <source>taken for a card, though it may be a total.</source>
      <translation>принято за карту, хотя похоже на итог.</translation>
    </message>
    <message>
      <source>“{name}” is free text, so it becomes a table rule: shown, but not enforced.</source>
      <translation>«{name}» — свободный текст, он станет застольным правилом: оно видно на карте, но игра за ним не следит.</translation>
    </message>
    <message>
      <source>Both {known} would give “{name}”. Say which does.</source>
      <translation>Столбцы {known} оба подходят для поля «{name}». Укажите нужный.</translation>
    </message>
    <message>
      <source>“{name}” is read as “{label}”.</source>
      <translation>«{name}» прочитано как «{label}».</translation>
    </message>
    <message>
      <source>Say what these hold: {known}.</source>
      <translation>Укажите, что в этих столбцах: {known}.</translation>
    </message>
    <message>
      <source>No column is known to hold the cards' names.</source>
      <translation>Не найден столбец с названиями карт.</translation>
    </message>
    <message>
      <source>Columns not used: {known}.</source>
      <translation>Не использованы столбцы: {known}.</translation>
    </message>
  </context>
  <context>
    <name>qtgame.content.sheets.planning</name>
    <message>
      <source>Read as {name}. If “{words}” looks wrong, choose another encoding.</source>
      <translation>Кодировка — {name}. Если «{words}» выглядит неверно, выберите другую.</translation>
    </message>
    <message>
      <source>by its figures, the kind is “{name}”.</source>
      <translation>судя по показателям, вид — «{name}».</translation>
    </message>
    <message>
      <source>an id beside it, as the pack has several cards of this name</source>
      <translation>идентификатор рядом: в наборе несколько карт с таким названием</translation>
    </message>
    <message>
      <source>this is the card that was called “{name}”.</source>
      <translation>это карта, которая называлась «{name}».</translation>
    </message>
    <message>
      <source>each card on one tab, and this is row {row} too</source>
      <translation>каждая карта на одном листе, а эта есть и в строке {row}</translation>
    </message>
    <message>
      <source>one of its own: row {row} has this too, with other cells</source>
      <translation>своё значение: такое уже есть в строке {row}, а другие ячейки там иные</translation>
    </message>
    <message>
      <source>repeats an earlier card, so their copies are added up.</source>
      <translation>повтор карты, копии сложены.</translation>
    </message>
    <message>
      <source>up to {most} copies of one card</source>
      <translation>не больше {most} копий одной карты</translation>
    </message>
    <message>
      <source>to be finished in the editor. {cause}</source>
      <translation>нужно доделать в редакторе. {cause}</translation>
    </message>
    <message>
      <source>The pack would have more than {most} villages.</source>
      <translation>В наборе стало бы больше {most} деревень.</translation>
    </message>
  </context>
  <context>
    <name>qtgame.content.sheets.references</name>
    <message>
      <source>in place of “{word}”, one of the ids {known}</source>
      <translation>вместо «{word}» — один из идентификаторов {known}</translation>
    </message>
    <message>
      <source>in place of “{word}”, the id or name of a card{kinds}</source>
      <translation>вместо «{word}» — идентификатор или название карты{kinds}</translation>
    </message>
  </context>
  <context>
    <name>qtgame.content.sheets.report</name>
    <message>
      <source>Add</source>
      <comment>import</comment>
      <translation>Добавить</translation>
    </message>
    <message>
      <source>Change</source>
      <comment>import</comment>
      <translation>Изменить</translation>
    </message>
    <message>
      <source>Remove</source>
      <comment>import</comment>
      <translation>Убрать</translation>
    </message>
    <message>
      <source>Cards new: {added}, changed: {changed}, removed: {removed}, as they were: {unchanged}.</source>
      <translation>Новых карт: {added}, изменённых: {changed}, убранных: {removed}, без изменений: {unchanged}.</translation>
    </message>
    <message>
      <source>Faction</source>
      <translation>Фракция</translation>
    </message>
    <message>
      <source>Picture</source>
      <translation>Картинка</translation>
    </message>
  </context>
  <context>
    <name>qtgame.content.sheets.shorthand</name>
    <message>
      <source>nothing, as this kind of card has no abilities</source>
      <translation>пустая ячейка: у карт этого вида нет способностей</translation>
    </message>
    <message>
      <source>a moment, a colon and an action, such as “{example}”</source>
      <translation>момент, двоеточие и действие, например «{example}»</translation>
    </message>
    <message>
      <source>up to {most} conditions and as many actions in one ability</source>
      <translation>не больше {most} условий и столько же действий в одной способности</translation>
    </message>
    <message>
      <source>at its end, {expected}</source>
      <translation>в конце — {expected}</translation>
    </message>
    <message>
      <source>in place of “{word}”, {expected}</source>
      <translation>вместо «{word}» — {expected}</translation>
    </message>
  </context>
  <context>
    <name>qtgame.content.sheets.values</name>
    <message>
      <source>up to {most} factions</source>
      <translation>не больше {most} фракций</translation>
    </message>
    <message>
      <source>{expected}; or allow new factions</source>
      <translation>{expected}; либо разрешите новые фракции</translation>
    </message>
  </context>
  <context>
    <name>qtgame.content.sheets.workbook</name>
    <message>
      <source>it is too large. It has too many cells, or a stray one far below the table or to the right of it</source>
      <translation>он слишком велик: в нём слишком много ячеек или есть случайная далеко под таблицей либо справа от неё</translation>
    </message>
    <message>
      <source>it is damaged, or not a spreadsheet ({cause})</source>
      <translation>он повреждён или это не таблица ({cause})</translation>
    </message>
    <message>
      <source>it unpacks to more than {most} MB</source>
      <translation>в распакованном виде он больше {most} МБ</translation>
    </message>
  </context>
  <context>
    <name>qtgame.content.sheets.writing</name>
    <message>
      <source>Ability words</source>
      <translation>Слова способностей</translation>
    </message>
    <message>
      <source>Can't write {path}: its name must end in .csv, .tsv or .xlsx.</source>
      <translation>Не удаётся записать {path}: имя должно оканчиваться на .csv, .tsv или .xlsx.</translation>
    </message>
  </context>
  <context>
    <name>qtgame.content.sheets.xlsx</name>
    <message>
      <source>Write</source>
      <translation>Как писать</translation>
    </message>
    <message>
      <source>Meaning</source>
      <translation>Значение</translation>
    </message>
    <message>
      <source>Kinds of card</source>
      <translation>Виды карт</translation>
    </message>
  </context>
  <context>
    <name>qtgame.content.term_labels</name>
    <message>
      <source>once</source>
      <comment>amount</comment>
      <translation>один раз</translation>
    </message>
  </context>
  <context>
    <name>qtgame.effects.common</name>
    <message>
      <source>On play: {effect}.</source>
      <translation>При выходе: {effect}.</translation>
    </message>
    <message>
      <source>{effect}.</source>
      <translation>{effect}.</translation>
    </message>
    <message>
      <source>{action}</source>
      <translation>{action}</translation>
    </message>
    <message>
      <source>a d6 shows {least} or more</source>
      <translation>на кубике выпадет {least} или больше</translation>
    </message>
    <message numerus="yes">
      <source>draw {n} card</source>
      <translation>
        <numerusform>возьмите {n} карту</numerusform>
        <numerusform>возьмите {n} карты</numerusform>
        <numerusform>возьмите {n} карт</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>qtgame.effects.parsing</name>
    <message>
      <source>“{name}” must be a whole number from {low} to {high}, not “{value}”.</source>
      <translation>«{name}»: нужно целое число от {low} до {high}, а не «{value}».</translation>
    </message>
    <message>
      <source>“{name}” can't be “{value}”. Choose from: {known}.</source>
      <translation>«{name}» не может быть «{value}». Выберите одно из: {known}.</translation>
    </message>
    <message>
      <source>“{name}” refers to “{value}”, which is not in the packs.</source>
      <translation>Поле «{name}» ссылается на «{value}», а такой карты в наборах нет.</translation>
    </message>
    <message>
      <source>“{name}” refers to “{value}”, which is the wrong kind of card.</source>
      <translation>Поле «{name}» ссылается на «{value}», а это карта не того вида.</translation>
    </message>
    <message>
      <source>Unknown field “{name}”. The fields are: {known}.</source>
      <translation>Неизвестное поле «{name}». Есть поля: {known}.</translation>
    </message>
    <message>
      <source>An ability must have “when” and “do”.</source>
      <translation>У способности должны быть «when» и «do».</translation>
    </message>
  </context>
  <context>
    <name>qtgame.effects.wording</name>
    <message>
      <source>{first} and {second}</source>
      <translation>{first} и {second}</translation>
    </message>
    <message>
      <source>{first}, then {second}</source>
      <translation>{first}, затем {second}</translation>
    </message>
    <message>
      <source>{first}, {second}</source>
      <translation>{first}, {second}</translation>
    </message>
    <message>
      <source>if {condition}, {action}</source>
      <translation>если {condition}, {action}</translation>
    </message>
    <message>
      <source>while {condition}, {action}</source>
      <translation>пока {condition}, {action}</translation>
    </message>
  </context>
  <context>
    <name>qtgame.engine.match</name>
    <message>
      <source>The game is over.</source>
      <translation>Партия окончена.</translation>
    </message>
    <message>
      <source>{choice} is not one of the options now.</source>
      <translation>Среди доступных сейчас вариантов нет {choice}.</translation>
    </message>
  </context>
  <context>
    <name>qtgame.games.adventurer.designs</name>
    <message>
      <source>A deck has too few cards to deal every hand: {count} of {needed}.</source>
      <translation>В одной из колод не хватает карт на раздачу: {count} из {needed}.</translation>
    </message>
  </context>
  <context>
    <name>qtgame.games.adventurer.kinds</name>
    <message>
      <source>People have only 2.6 seconds to start interfering</source>
      <translation>У людей всего 2,6 секунды, чтобы вмешаться в бой</translation>
    </message>
    <message>
      <source>Nobody wins after round</source>
      <translation>Ничья после раунда</translation>
    </message>
    <message>
      <source>Always</source>
      <translation>Всегда</translation>
    </message>
    <message>
      <source>When it strikes</source>
      <comment>curse</comment>
      <translation>Когда оно настигает</translation>
    </message>
    <message>
      <source>On either side of a fight</source>
      <translation>На любую сторону в бою</translation>
    </message>
    <message>
      <source>lose an item</source>
      <translation>потеряйте шмотку</translation>
    </message>
    <message>
      <source>lose all items of a sort</source>
      <translation>потеряйте все шмотки одного вида</translation>
    </message>
    <message>
      <source>only a race or class may use it</source>
      <translation>только для расы или класса</translation>
    </message>
    <message>
      <source>a race or class may not use it</source>
      <translation>не для расы или класса</translation>
    </message>
    <message>
      <source>the gear in a slot doesn't count against it</source>
      <translation>часть снаряжения в бою с ним не в счёт</translation>
    </message>
    <message>
      <source>Headgear</source>
      <translation>Головной убор</translation>
    </message>
    <message>
      <source>Armour</source>
      <comment>slot</comment>
      <translation>Доспех</translation>
    </message>
    <message>
      <source>Footgear</source>
      <translation>Обувь</translation>
    </message>
    <message>
      <source>One hand</source>
      <translation>Одна рука</translation>
    </message>
    <message>
      <source>Two hands</source>
      <translation>Две руки</translation>
    </message>
    <message>
      <source>No slot</source>
      <translation>Не занимает места</translation>
    </message>
    <message>
      <source>Small</source>
      <translation>Мелкая</translation>
    </message>
    <message>
      <source>Big</source>
      <translation>Большая</translation>
    </message>
    <message>
      <source>At once</source>
      <translation>Сразу</translation>
    </message>
    <message>
      <source>Next fight</source>
      <translation>На ближайший бой</translation>
    </message>
    <message>
      <source>Next turn</source>
      <translation>На ближайший ход</translation>
    </message>
    <message>
      <source>Until lifted</source>
      <translation>Пока не снято</translation>
    </message>
    <message>
      <source>Gold</source>
      <translation>Цена</translation>
    </message>
    <message>
      <source>Monster</source>
      <translation>Монстр</translation>
    </message>
    <message>
      <source>Level</source>
      <translation>Уровень</translation>
    </message>
    <message>
      <source>Levels won</source>
      <translation>Уровни за победу</translation>
    </message>
    <message>
      <source>Treasures</source>
      <translation>Сокровища</translation>
    </message>
    <message>
      <source>Curse</source>
      <translation>Проклятие</translation>
    </message>
    <message>
      <source>Lasts</source>
      <translation>Действует</translation>
    </message>
    <message>
      <source>Race</source>
      <translation>Раса</translation>
    </message>
    <message>
      <source>Class</source>
      <translation>Класс</translation>
    </message>
    <message>
      <source>Enhancer</source>
      <translation>Усилитель</translation>
    </message>
    <message>
      <source>Attachment</source>
      <translation>Довесок</translation>
    </message>
    <message>
      <source>Trick</source>
      <translation>Уловка</translation>
    </message>
    <message>
      <source>Item</source>
      <translation>Шмотка</translation>
    </message>
    <message>
      <source>Bonus</source>
      <translation>Бонус</translation>
    </message>
    <message>
      <source>Size</source>
      <translation>Размер</translation>
    </message>
    <message>
      <source>Slot</source>
      <translation>Место</translation>
    </message>
    <message>
      <source>One-shot</source>
      <translation>Разовая шмотка</translation>
    </message>
    <message>
      <source>Level up</source>
      <translation>Новый уровень</translation>
    </message>
    <message>
      <source>Hireling</source>
      <translation>Наёмник</translation>
    </message>
  </context>
  <context>
    <name>qtgame.games.adventurer.lines</name>
    <message>
      <source>{seat} hands {card} to {rival}.</source>
      <translation>{seat} отдаёт карту {card} игроку {rival}.</translation>
    </message>
    <message>
      <source>{seat} hand {card} to {rival}.</source>
      <translation>{seat} отдаёте карту {card} игроку {rival}.</translation>
    </message>
    <message>
      <source>{seat} hands you {card}.</source>
      <translation>{seat} отдаёт вам карту {card}.</translation>
    </message>
    <message>
      <source>{seat} takes a turn.</source>
      <translation>Ходит {seat}.</translation>
    </message>
    <message>
      <source>Your turn.</source>
      <translation>Ваш ход.</translation>
    </message>
    <message>
      <source>The {deck} discards are shuffled into a new deck.</source>
      <translation>Сброс {deck:gen} перетасован и стал новой колодой.</translation>
    </message>
    <message>
      <source>{seat} draws {card}.</source>
      <translation>{seat} берёт карту {card}.</translation>
    </message>
    <message>
      <source>{seat} draw {card}.</source>
      <translation>{seat} берёте карту {card}.</translation>
    </message>
    <message>
      <source>{seat} draws a {deck} card.</source>
      <translation>{seat} берёт карту из колоды {deck:gen}.</translation>
    </message>
    <message>
      <source>{seat} discards {card}.</source>
      <translation>{seat} сбрасывает карту {card}.</translation>
    </message>
    <message>
      <source>{seat} discard {card}.</source>
      <translation>{seat} сбрасываете карту {card}.</translation>
    </message>
    <message>
      <source>{seat} loses {card}.</source>
      <translation>{seat} теряет карту {card}.</translation>
    </message>
    <message>
      <source>{seat} lose {card}.</source>
      <translation>{seat} теряете карту {card}.</translation>
    </message>
    <message>
      <source>{seat} hands a card to {rival}.</source>
      <translation>{seat} отдаёт карту игроку {rival}.</translation>
    </message>
    <message>
      <source>{seat} goes up to Level {level}.</source>
      <translation>{seat} поднимается до {level}-го уровня.</translation>
    </message>
    <message>
      <source>{seat} go up to Level {level}.</source>
      <translation>{seat} поднимаетесь до {level}-го уровня.</translation>
    </message>
    <message>
      <source>{seat} drops to Level {level}.</source>
      <translation>{seat} опускается до {level}-го уровня.</translation>
    </message>
    <message>
      <source>{seat} drop to Level {level}.</source>
      <translation>{seat} опускаетесь до {level}-го уровня.</translation>
    </message>
    <message>
      <source>{seat} lays out {card}.</source>
      <translation>{seat} выкладывает карту {card}.</translation>
    </message>
    <message>
      <source>{seat} lay out {card}.</source>
      <translation>{seat} выкладываете карту {card}.</translation>
    </message>
    <message>
      <source>{seat} attaches {card} to {other}.</source>
      <translation>{seat} прикладывает карту {card} к шмотке {other}.</translation>
    </message>
    <message>
      <source>{seat} attach {card} to {other}.</source>
      <translation>{seat} прикладываете карту {card} к шмотке {other}.</translation>
    </message>
    <message>
      <source>{seat} equips {card}.</source>
      <translation>{seat} надевает шмотку {card}.</translation>
    </message>
    <message>
      <source>{seat} equip {card}.</source>
      <translation>{seat} надеваете шмотку {card}.</translation>
    </message>
    <message>
      <source>{seat} unequips {card}.</source>
      <translation>{seat} снимает шмотку {card}.</translation>
    </message>
    <message>
      <source>{seat} unequip {card}.</source>
      <translation>{seat} снимаете шмотку {card}.</translation>
    </message>
    <message>
      <source>{seat} gives {card} to a hireling.</source>
      <translation>{seat} вручает наёмнику шмотку {card}.</translation>
    </message>
    <message>
      <source>{seat} give {card} to a hireling.</source>
      <translation>{seat} вручаете наёмнику шмотку {card}.</translation>
    </message>
    <message>
      <source>{seat} changes equipment.</source>
      <translation>{seat} меняет снаряжение.</translation>
    </message>
    <message>
      <source>{seat} change equipment.</source>
      <translation>{seat} меняете снаряжение.</translation>
    </message>
    <message>
      <source>{seat} plays {card}.</source>
      <translation>{seat} играет карту {card}.</translation>
    </message>
    <message>
      <source>{seat} play {card}.</source>
      <translation>{seat} играете карту {card}.</translation>
    </message>
    <message>
      <source>{seat} plays {card} on {rival}.</source>
      <translation>{seat} играет карту {card} на игрока {rival}.</translation>
    </message>
    <message>
      <source>{seat} play {card} on {rival}.</source>
      <translation>{seat} играете карту {card} на игрока {rival}.</translation>
    </message>
    <message>
      <source>{seat} plays {card} on you.</source>
      <translation>{seat} играет на вас карту {card}.</translation>
    </message>
    <message>
      <source>{seat} plays {card} on {other}.</source>
      <translation>{seat} играет карту {card} на монстра {other}.</translation>
    </message>
    <message>
      <source>{seat} play {card} on {other}.</source>
      <translation>{seat} играете карту {card} на монстра {other}.</translation>
    </message>
    <message>
      <source>{seat} plays {card} against the monsters.</source>
      <translation>{seat} играет карту {card} против монстров.</translation>
    </message>
    <message>
      <source>{seat} play {card} against the monsters.</source>
      <translation>{seat} играете карту {card} против монстров.</translation>
    </message>
    <message>
      <source>{seat} plays {card} for the monsters.</source>
      <translation>{seat} играет карту {card} за монстров.</translation>
    </message>
    <message>
      <source>{seat} play {card} for the monsters.</source>
      <translation>{seat} играете карту {card} за монстров.</translation>
    </message>
    <message>
      <source>{seat} uses the power of {card}.</source>
      <translation>{seat} применяет способность карты {card}.</translation>
    </message>
    <message>
      <source>{seat} use the power of {card}.</source>
      <translation>{seat} применяете способность карты {card}.</translation>
    </message>
    <message numerus="yes">
      <source>{seat} gives {rival} −{n}.</source>
      <translation>
        <numerusform>{seat} ослабляет игрока {rival} на {n}.</numerusform>
        <numerusform>{seat} ослабляет игрока {rival} на {n}.</numerusform>
        <numerusform>{seat} ослабляет игрока {rival} на {n}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{seat} give {rival} −{n}.</source>
      <translation>
        <numerusform>{seat} ослабляете игрока {rival} на {n}.</numerusform>
        <numerusform>{seat} ослабляете игрока {rival} на {n}.</numerusform>
        <numerusform>{seat} ослабляете игрока {rival} на {n}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{seat} gives you −{n}.</source>
      <translation>
        <numerusform>{seat} ослабляет вас на {n}.</numerusform>
        <numerusform>{seat} ослабляет вас на {n}.</numerusform>
        <numerusform>{seat} ослабляет вас на {n}.</numerusform>
      </translation>
    </message>
    <message>
      <source>{card} is cancelled.</source>
      <translation>Карта {card} отменена.</translation>
    </message>
    <message>
      <source>{card} stays with {seat}.</source>
      <translation>Проклятие {card} остаётся на игроке {seat}.</translation>
    </message>
    <message>
      <source>{card} stays with you.</source>
      <translation>Проклятие {card} остаётся на вас.</translation>
    </message>
    <message>
      <source>{seat} is free of {card}.</source>
      <translation>{seat} избавляется от проклятия {card}.</translation>
    </message>
    <message>
      <source>{seat} are free of {card}.</source>
      <translation>{seat} избавляетесь от проклятия {card}.</translation>
    </message>
    <message>
      <source>{seat} brings in {card}.</source>
      <translation>{seat} вводит в бой монстра {card}.</translation>
    </message>
    <message>
      <source>{seat} bring in {card}.</source>
      <translation>{seat} вводите в бой монстра {card}.</translation>
    </message>
    <message>
      <source>A second {card} joins the fight.</source>
      <translation>В бой вступает двойник монстра {card}.</translation>
    </message>
    <message>
      <source>{card} leaves the fight.</source>
      <translation>Монстр {card} покидает бой.</translation>
    </message>
    <message>
      <source>{seat} asks {rival} for help.</source>
      <translation>{seat} просит помощи у игрока {rival}.</translation>
    </message>
    <message>
      <source>{seat} ask {rival} for help.</source>
      <translation>{seat} просите помощи у игрока {rival}.</translation>
    </message>
    <message>
      <source>{seat} asks you for help.</source>
      <translation>{seat} просит у вас помощи.</translation>
    </message>
    <message>
      <source>{seat} makes {rival} an offer.</source>
      <translation>{seat} предлагает сделку игроку {rival}.</translation>
    </message>
    <message>
      <source>{seat} make {rival} an offer.</source>
      <translation>{seat} предлагаете сделку игроку {rival}.</translation>
    </message>
    <message>
      <source>{seat} makes you an offer.</source>
      <translation>{seat} предлагает вам сделку.</translation>
    </message>
    <message>
      <source>{seat} names other terms.</source>
      <translation>{seat} выдвигает свои условия.</translation>
    </message>
    <message>
      <source>{seat} name other terms.</source>
      <translation>{seat} выдвигаете свои условия.</translation>
    </message>
    <message numerus="yes">
      <source>Terms: {n} treasure for the helper.</source>
      <translation>
        <numerusform>Условие: {n} сокровище помощнику.</numerusform>
        <numerusform>Условие: {n} сокровища помощнику.</numerusform>
        <numerusform>Условие: {n} сокровищ помощнику.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Terms: {n} treasure for the helper, who picks first.</source>
      <translation>
        <numerusform>Условие: {n} сокровище помощнику, он выбирает первым.</numerusform>
        <numerusform>Условие: {n} сокровища помощнику, он выбирает первым.</numerusform>
        <numerusform>Условие: {n} сокровищ помощнику, он выбирает первым.</numerusform>
      </translation>
    </message>
    <message>
      <source>Terms: {card}, from {seat}.</source>
      <translation>Условие: {card} от игрока {seat}.</translation>
    </message>
    <message>
      <source>Terms: {card}, from you.</source>
      <translation>Условие: {card} от вас.</translation>
    </message>
    <message>
      <source>{seat} accepts.</source>
      <translation>{seat} соглашается.</translation>
    </message>
    <message>
      <source>{seat} accept.</source>
      <translation>{seat} соглашаетесь.</translation>
    </message>
    <message>
      <source>{seat} declines.</source>
      <translation>{seat} отказывается.</translation>
    </message>
    <message>
      <source>{seat} decline.</source>
      <translation>{seat} отказываетесь.</translation>
    </message>
    <message numerus="yes">
      <source>{seat} joins the fight for {n} treasure.</source>
      <translation>
        <numerusform>{seat} вступает в бой за {n} сокровище.</numerusform>
        <numerusform>{seat} вступает в бой за {n} сокровища.</numerusform>
        <numerusform>{seat} вступает в бой за {n} сокровищ.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{seat} join the fight for {n} treasure.</source>
      <translation>
        <numerusform>{seat} вступаете в бой за {n} сокровище.</numerusform>
        <numerusform>{seat} вступаете в бой за {n} сокровища.</numerusform>
        <numerusform>{seat} вступаете в бой за {n} сокровищ.</numerusform>
      </translation>
    </message>
    <message>
      <source>Help is now barred, so {seat} leaves the fight.</source>
      <translation>Помогать больше нельзя, и {seat} выходит из боя.</translation>
    </message>
    <message>
      <source>Help is now barred, so you leave the fight.</source>
      <translation>Помогать больше нельзя, и вы выходите из боя.</translation>
    </message>
    <message>
      <source>{seat} shows their hand to {rival}.</source>
      <translation>{seat} показывает свои карты игроку {rival}.</translation>
    </message>
    <message>
      <source>{seat} show your hand to {rival}.</source>
      <translation>{seat} показываете свои карты игроку {rival}.</translation>
    </message>
    <message>
      <source>{seat} shows you their hand.</source>
      <translation>{seat} показывает вам свои карты.</translation>
    </message>
    <message>
      <source>A treasure is turned up: {card}.</source>
      <translation>Открыто сокровище: {card}.</translation>
    </message>
    <message>
      <source>{seat} kills {card}.</source>
      <translation>{seat} убивает монстра {card}.</translation>
    </message>
    <message>
      <source>{seat} kill {card}.</source>
      <translation>{seat} убиваете монстра {card}.</translation>
    </message>
    <message>
      <source>{seat} takes {card}.</source>
      <translation>{seat} забирает карту {card}.</translation>
    </message>
    <message>
      <source>{seat} take {card}.</source>
      <translation>{seat} забираете карту {card}.</translation>
    </message>
    <message>
      <source>{seat} must run away.</source>
      <translation>{seat} проигрывает бой: пора смываться.</translation>
    </message>
    <message>
      <source>You must run away.</source>
      <translation>Вы проигрываете бой: пора смываться.</translation>
    </message>
    <message>
      <source>{card} lets {seat} go.</source>
      <translation>Монстр {card} отпускает игрока {seat}.</translation>
    </message>
    <message>
      <source>{card} lets you go.</source>
      <translation>Монстр {card} отпускает вас.</translation>
    </message>
    <message>
      <source>{seat} escapes {card}.</source>
      <translation>{seat} смывается от монстра {card}.</translation>
    </message>
    <message>
      <source>{seat} escape {card}.</source>
      <translation>{seat} смываетесь от монстра {card}.</translation>
    </message>
    <message>
      <source>{card} catches {seat}.</source>
      <translation>Монстр {card} настигает игрока {seat}.</translation>
    </message>
    <message>
      <source>{card} catches you.</source>
      <translation>Монстр {card} настигает вас.</translation>
    </message>
    <message>
      <source>{seat} is back from the dead.</source>
      <translation>{seat} возвращается с того света.</translation>
    </message>
    <message>
      <source>{seat} are back from the dead.</source>
      <translation>{seat} возвращаетесь с того света.</translation>
    </message>
    <message>
      <source>{seat} sells {card}.</source>
      <translation>{seat} продаёт шмотку {card}.</translation>
    </message>
    <message>
      <source>{seat} sell {card}.</source>
      <translation>{seat} продаёте шмотку {card}.</translation>
    </message>
    <message>
      <source>Terms: {gold} gold, from {seat}.</source>
      <translation>Условие: {gold} голдов от игрока {seat}.</translation>
    </message>
    <message>
      <source>Terms: {gold} gold, from you.</source>
      <translation>Условие: {gold} голдов от вас.</translation>
    </message>
    <message>
      <source>{seat} pays {rival} {gold} gold.</source>
      <translation>{seat} платит игроку {rival} {gold} голдов.</translation>
    </message>
    <message>
      <source>{seat} pay {rival} {gold} gold.</source>
      <translation>{seat} платите игроку {rival} {gold} голдов.</translation>
    </message>
    <message>
      <source>{seat} pays you {gold} gold.</source>
      <translation>{seat} платит вам {gold} голдов.</translation>
    </message>
    <message>
      <source>{seat} rolls {roll} to run away.</source>
      <translation>{seat} пытается смыться: на кубике {roll}.</translation>
    </message>
    <message>
      <source>{seat} roll {roll} to run away.</source>
      <translation>{seat} пытаетесь смыться: на кубике {roll}.</translation>
    </message>
    <message>
      <source>Change your equipment.</source>
      <translation>Смените снаряжение.</translation>
    </message>
    <message>
      <source>Attach {card} to an item.</source>
      <translation>Приложите карту {card} к шмотке.</translation>
    </message>
    <message>
      <source>You may lay out what you have just received.</source>
      <translation>Полученные карты можно сразу выложить.</translation>
    </message>
    <message>
      <source>Choose a monster from your hand.</source>
      <translation>Выберите монстра с руки.</translation>
    </message>
    <message>
      <source>{card}: choose a target.</source>
      <translation>{card} — выберите цель.</translation>
    </message>
    <message>
      <source>Choose a card to discard for {card}.</source>
      <translation>Выберите, что сбросить ради способности карты {card}.</translation>
    </message>
    <message numerus="yes">
      <source>You may discard {n} more card for {card}.</source>
      <translation>
        <numerusform>{card} — можно сбросить ещё {n} карту.</numerusform>
        <numerusform>{card} — можно сбросить ещё {n} карты.</numerusform>
        <numerusform>{card} — можно сбросить ещё {n} карт.</numerusform>
      </translation>
    </message>
    <message>
      <source>{card} is about to take effect. Answer it?</source>
      <translation>Сейчас сработает карта {card}. Ответите?</translation>
    </message>
    <message numerus="yes">
      <source>Nobody is lower than you: discard {n} card.</source>
      <translation>
        <numerusform>Ниже вас по уровню никого нет: сбросьте {n} карту.</numerusform>
        <numerusform>Ниже вас по уровню никого нет: сбросьте {n} карты.</numerusform>
        <numerusform>Ниже вас по уровню никого нет: сбросьте {n} карт.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Charity: give {n} card to the lowest player.</source>
      <translation>
        <numerusform>Милостыня: отдайте {n} карту тому, у кого самый низкий уровень.</numerusform>
        <numerusform>Милостыня: отдайте {n} карты тем, у кого самый низкий уровень.</numerusform>
        <numerusform>Милостыня: отдайте {n} карт тем, у кого самый низкий уровень.</numerusform>
      </translation>
    </message>
    <message>
      <source>Choose a player to deal with.</source>
      <translation>Выберите, с кем договариваться.</translation>
    </message>
    <message>
      <source>{rival} shows you their hand.</source>
      <translation>{rival} показывает вам свои карты.</translation>
    </message>
    <message>
      <source>Name your terms.</source>
      <translation>Назовите свои условия.</translation>
    </message>
    <message>
      <source>{rival} asks for your help.</source>
      <translation>{rival} просит у вас помощи.</translation>
    </message>
    <message>
      <source>{rival} makes you an offer.</source>
      <translation>{rival} предлагает вам сделку.</translation>
    </message>
    <message>
      <source>{rival} names other terms.</source>
      <translation>{rival} выдвигает свои условия.</translation>
    </message>
    <message numerus="yes">
      <source>{card}: choose {n} card to lose.</source>
      <translation>
        <numerusform>{card} — выберите {n} карту, с которой расстанетесь.</numerusform>
        <numerusform>{card} — выберите {n} карты, с которыми расстанетесь.</numerusform>
        <numerusform>{card} — выберите {n} карт, с которыми расстанетесь.</numerusform>
      </translation>
    </message>
    <message>
      <source>Before the game begins, lay out your race, class and items.</source>
      <translation>Перед началом партии выложите расу, класс и шмотки.</translation>
    </message>
    <message>
      <source>{rival} is in a fight. Interfere?</source>
      <translation>{rival} ведёт бой. Вмешаетесь?</translation>
    </message>
    <message>
      <source>Choose the monster to run from next.</source>
      <translation>Выберите, от какого монстра смываться сейчас.</translation>
    </message>
    <message>
      <source>{rival} is about to run away.</source>
      <translation>{rival} сейчас попытается смыться.</translation>
    </message>
    <message>
      <source>You are about to run away.</source>
      <translation>Сейчас вы попытаетесь смыться.</translation>
    </message>
    <message>
      <source>You rolled {roll}, and need {least} to escape {card}. Use a power?</source>
      <translation>Выпало {roll}, а чтобы смыться от монстра {card}, нужно {least}. Примените способность?</translation>
    </message>
    <message numerus="yes">
      <source>Take {n} card.</source>
      <translation>
        <numerusform>Заберите {n} карту.</numerusform>
        <numerusform>Заберите {n} карты.</numerusform>
        <numerusform>Заберите {n} карт.</numerusform>
      </translation>
    </message>
    <message>
      <source>Without the dual card, only one may stay: discard the other.</source>
      <translation>Без двойной карты можно оставить что-то одно: сбросьте лишнее.</translation>
    </message>
    <message>
      <source>{card}: choose the curse to lift.</source>
      <translation>{card} — выберите, какое проклятие снять.</translation>
    </message>
    <message>
      <source>It can't be played now.</source>
      <translation>Сейчас эту карту сыграть нельзя.</translation>
    </message>
    <message>
      <source>It can't be laid out.</source>
      <translation>Эту карту нельзя выложить.</translation>
    </message>
    <message>
      <source>It is laid out on your own turn, or when you receive it (M9, M17).</source>
      <translation>Эту карту выкладывают в свой ход или сразу при получении (M9, M17).</translation>
    </message>
    <message>
      <source>Items can't be laid out in a fight (M27).</source>
      <translation>В бою шмотки выкладывать нельзя (M27).</translation>
    </message>
    <message>
      <source>You already have this one (M9).</source>
      <translation>Такая карта у вас уже выложена (M9).</translation>
    </message>
    <message>
      <source>Discard one of your two first (M10).</source>
      <translation>Сначала сбросьте одну из двух выложенных (M10).</translation>
    </message>
    <message>
      <source>You already have such a card in play (M10).</source>
      <translation>Такая карта у вас уже в игре (M10).</translation>
    </message>
    <message>
      <source>It needs a race or class in play to attach to (M10).</source>
      <translation>Эту карту прикладывают к уже выложенной расе или классу (M10).</translation>
    </message>
    <message>
      <source>Nobody may carry a second Big item (M20).</source>
      <translation>Вторую большую шмотку нести нельзя (M20).</translation>
    </message>
    <message>
      <source>You have no item for that.</source>
      <translation>У вас нет подходящей шмотки.</translation>
    </message>
    <message>
      <source>Equipment can't change in a fight (M18).</source>
      <translation>В бою снаряжение менять нельзя (M18).</translation>
    </message>
    <message>
      <source>That is enough changes of equipment for this turn.</source>
      <translation>В этом ходу менять снаряжение больше нельзя.</translation>
    </message>
    <message>
      <source>It doesn't count for your race or class (M19).</source>
      <translation>С вашей расой или классом эта шмотка не действует (M19).</translation>
    </message>
    <message>
      <source>It is played in a fight, before that is settled (M28).</source>
      <translation>Это играют в бою, пока его исход не решён (M28).</translation>
    </message>
    <message>
      <source>It is played just before a Run Away roll (M41).</source>
      <translation>Это играют перед самым броском на смывку (M41).</translation>
    </message>
    <message>
      <source>It is played right after the card that it answers (M41).</source>
      <translation>Эту карту играют сразу после той, на которую она отвечает (M41).</translation>
    </message>
    <message>
      <source>It is used after your Run Away roll has failed.</source>
      <translation>Это применяют после своего неудачного броска на смывку.</translation>
    </message>
    <message>
      <source>You must be in the fight to use it.</source>
      <translation>Для этого нужно участвовать в бою.</translation>
    </message>
    <message>
      <source>It can't be used while you are in a fight.</source>
      <translation>Пока вы в бою, это применить нельзя.</translation>
    </message>
    <message>
      <source>Its power works only while it is in play (M3).</source>
      <translation>Способность действует, только пока карта в игре (M3).</translation>
    </message>
    <message>
      <source>It is promised to your helper (M33).</source>
      <translation>Эта карта обещана помощнику (M33).</translation>
    </message>
    <message>
      <source>You have too few cards to pay for it (M11).</source>
      <translation>Вам не хватает карт, чтобы заплатить (M11).</translation>
    </message>
    <message>
      <source>It has nothing to act on now.</source>
      <translation>Сейчас это не на что применить.</translation>
    </message>
    <message>
      <source>Nobody may use more than 40 cards and powers in one turn.</source>
      <translation>За один ход никто не может применить больше 40 карт и способностей.</translation>
    </message>
    <message>
      <source>Nobody trades with a player who is in a fight (M22).</source>
      <translation>С участниками боя не меняются (M22).</translation>
    </message>
    <message>
      <source>That is enough offers for this turn.</source>
      <translation>В этом ходу предлагать сделки больше нельзя.</translation>
    </message>
    <message>
      <source>Choose at least one item.</source>
      <translation>Выберите хотя бы одну шмотку.</translation>
    </message>
    <message>
      <source>Only the main fighter asks for help, and only one player helps (M33).</source>
      <translation>Просит о помощи только главный боец, и помощник бывает только один (M33).</translation>
    </message>
    <message>
      <source>No help is allowed in this fight (M29).</source>
      <translation>В этом бою помогать нельзя (M29).</translation>
    </message>
    <message>
      <source>Only a player who is losing may ask for help (M33).</source>
      <translation>Просить о помощи может только тот, кто проигрывает бой (M33).</translation>
    </message>
    <message>
      <source>Ignored by the monster</source>
      <translation>Монстру нипочём</translation>
    </message>
    <message>
      <source>Its own rule</source>
      <translation>Особое правило</translation>
    </message>
    <message>
      <source>Against {card}</source>
      <translation>Противник — {card}</translation>
    </message>
    <message>
      <source>Level 1 at least</source>
      <translation>Не ниже 1-го уровня</translation>
    </message>
    <message>
      <source>The winner reached Level 10.</source>
      <translation>Победитель достиг 10-го уровня.</translation>
    </message>
    <message>
      <source>The last round ended with nobody at Level 10.</source>
      <translation>Последний раунд окончен, а 10-го уровня никто не достиг.</translation>
    </message>
  </context>
  <context>
    <name>qtgame.games.adventurer.losses</name>
    <message>
      <source>an item</source>
      <translation>шмотка|шмотки|шмотке|шмотку</translation>
    </message>
    <message>
      <source>all your items</source>
      <translation>все шмотки|всех шмоток|всем шмоткам|все шмотки</translation>
    </message>
    <message>
      <source>a Big item</source>
      <translation>большая шмотка|большой шмотки|большой шмотке|большую шмотку</translation>
    </message>
    <message>
      <source>all your Big items</source>
      <translation>все большие шмотки|всех больших шмоток|всем большим шмоткам|все большие шмотки</translation>
    </message>
    <message>
      <source>a small item</source>
      <translation>мелкая шмотка|мелкой шмотки|мелкой шмотке|мелкую шмотку</translation>
    </message>
    <message>
      <source>all your small items</source>
      <translation>все мелкие шмотки|всех мелких шмоток|всем мелким шмоткам|все мелкие шмотки</translation>
    </message>
    <message>
      <source>a one-shot in play</source>
      <translation>разовая шмотка со стола|разовой шмотки со стола|разовой шмотке со стола|разовую шмотку со стола</translation>
    </message>
    <message>
      <source>all your one-shots in play</source>
      <translation>все разовые шмотки со стола|всех разовых шмоток со стола|всем разовым шмоткам со стола|все разовые шмотки со стола</translation>
    </message>
    <message>
      <source>an unequipped item</source>
      <translation>ненадетая шмотка|ненадетой шмотки|ненадетой шмотке|ненадетую шмотку</translation>
    </message>
    <message>
      <source>all your unequipped items</source>
      <translation>все ненадетые шмотки|всех ненадетых шмоток|всем ненадетым шмоткам|все ненадетые шмотки</translation>
    </message>
    <message>
      <source>an item that you hold</source>
      <translation>надетая шмотка для рук|надетой шмотки для рук|надетой шмотке для рук|надетую шмотку для рук</translation>
    </message>
    <message>
      <source>all that you hold</source>
      <translation>все надетые шмотки для рук|всех надетых шмоток для рук|всем надетым шмоткам для рук|все надетые шмотки для рук</translation>
    </message>
    <message>
      <source>the headgear that you wear</source>
      <translation>надетый головной убор|надетого головного убора|надетому головному убору|надетый головной убор</translation>
    </message>
    <message>
      <source>the armour that you wear</source>
      <translation>надетый доспех|надетого доспеха|надетому доспеху|надетый доспех</translation>
    </message>
    <message>
      <source>the footgear that you wear</source>
      <translation>надетая обувь|надетой обуви|надетой обуви|надетую обувь</translation>
    </message>
    <message>
      <source>your strongest equipped item</source>
      <translation>сильнейшая из надетых шмоток|сильнейшей из надетых шмоток|сильнейшей из надетых шмоток|сильнейшую из надетых шмоток</translation>
    </message>
    <message>
      <source>your most valuable item</source>
      <translation>самая дорогая шмотка|самой дорогой шмотки|самой дорогой шмотке|самую дорогую шмотку</translation>
    </message>
  </context>
  <context>
    <name>qtgame.games.adventurer.staging</name>
    <message>
      <source>An item is</source>
      <translation>Шмотка</translation>
    </message>
    <message>
      <source>Equipped, if it fits</source>
      <translation>Надета, если есть место</translation>
    </message>
    <message>
      <source>Carried</source>
      <translation>В мешке</translation>
    </message>
    <message>
      <source>With a hireling</source>
      <translation>У наёмника</translation>
    </message>
    <message>
      <source>Under a cheat card</source>
      <translation>С жульнической картой</translation>
    </message>
    <message>
      <source>In hand</source>
      <translation>На руке</translation>
    </message>
    <message>
      <source>In play</source>
      <translation>В игре</translation>
    </message>
    <message>
      <source>On top of its deck</source>
      <translation>Наверху своей колоды</translation>
    </message>
    <message>
      <source>In the discards</source>
      <translation>В сбросе</translation>
    </message>
    <message numerus="yes">
      <source>{n} level</source>
      <comment>at least</comment>
      <translation>
        <numerusform>{n} уровня</numerusform>
        <numerusform>{n} уровней</numerusform>
        <numerusform>{n} уровней</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} strength</source>
      <comment>at least</comment>
      <translation>
        <numerusform>{n} силы</numerusform>
        <numerusform>{n} силы</numerusform>
        <numerusform>{n} силы</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} card in hand</source>
      <translation>
        <numerusform>{n} карты на руке</numerusform>
        <numerusform>{n} карт на руке</numerusform>
        <numerusform>{n} карт на руке</numerusform>
      </translation>
    </message>
    <message>
      <source>{who} {card} in play</source>
      <translation>{who} в игре есть {card}</translation>
    </message>
    <message>
      <source>{who} no {card} in play</source>
      <translation>{who} в игре нет карты {card}</translation>
    </message>
    <message>
      <source>{who} died</source>
      <translation>{who} погиб персонаж</translation>
    </message>
    <message>
      <source>take {card} into your hand</source>
      <translation>возьмите в руку карту «{card}»</translation>
    </message>
    <message>
      <source>put {card} on top of its deck</source>
      <translation>положите карту {card} наверх её колоды</translation>
    </message>
  </context>
  <context>
    <name>qtgame.games.adventurer.verbs</name>
    <message numerus="yes">
      <source>go up {n} level (not to win)</source>
      <translation>
        <numerusform>+{n} уровень (кроме победного)</numerusform>
        <numerusform>+{n} уровня (кроме победного)</numerusform>
        <numerusform>+{n} уровней (кроме победного)</numerusform>
      </translation>
    </message>
    <message>
      <source>go up a level, even to win</source>
      <translation>+1 уровень, даже победный</translation>
    </message>
    <message numerus="yes">
      <source>lose {n} level</source>
      <translation>
        <numerusform>потеряйте {n} уровень</numerusform>
        <numerusform>потеряйте {n} уровня</numerusform>
        <numerusform>потеряйте {n} уровней</numerusform>
      </translation>
    </message>
    <message>
      <source>drop to the lowest player's level</source>
      <translation>опуститесь до самого низкого уровня за столом</translation>
    </message>
    <message>
      <source>lose {which}</source>
      <translation>потеряйте {which:acc}</translation>
    </message>
    <message numerus="yes">
      <source>lose {n} item</source>
      <translation>
        <numerusform>потеряйте {n} шмотку</numerusform>
        <numerusform>потеряйте {n} шмотки</numerusform>
        <numerusform>потеряйте {n} шмоток</numerusform>
      </translation>
    </message>
    <message>
      <source>lose a race</source>
      <translation>потеряйте расу</translation>
    </message>
    <message>
      <source>lose a class</source>
      <translation>потеряйте класс</translation>
    </message>
    <message numerus="yes">
      <source>discard {n} card from your hand</source>
      <translation>
        <numerusform>сбросьте {n} карту с руки</numerusform>
        <numerusform>сбросьте {n} карты с руки</numerusform>
        <numerusform>сбросьте {n} карт с руки</numerusform>
      </translation>
    </message>
    <message>
      <source>discard your hand</source>
      <translation>сбросьте все карты с руки</translation>
    </message>
    <message>
      <source>lift a lasting curse</source>
      <translation>снимите длительное проклятие</translation>
    </message>
    <message>
      <source>take a random card from their hand</source>
      <translation>возьмите случайную карту с его руки</translation>
    </message>
    <message numerus="yes">
      <source>draw {n} Treasure</source>
      <translation>
        <numerusform>возьмите {n} сокровище</numerusform>
        <numerusform>возьмите {n} сокровища</numerusform>
        <numerusform>возьмите {n} сокровищ</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>+{n} to either side</source>
      <translation>
        <numerusform>+{n} любой стороне</numerusform>
        <numerusform>+{n} любой стороне</numerusform>
        <numerusform>+{n} любой стороне</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>+{n} to you</source>
      <translation>
        <numerusform>+{n} к вашей силе</numerusform>
        <numerusform>+{n} к вашей силе</numerusform>
        <numerusform>+{n} к вашей силе</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>−{n} to them</source>
      <translation>
        <numerusform>−{n} к его силе</numerusform>
        <numerusform>−{n} к его силе</numerusform>
        <numerusform>−{n} к его силе</numerusform>
      </translation>
    </message>
    <message>
      <source>the target leaves, with its treasure</source>
      <translation>цель уходит вместе с сокровищами</translation>
    </message>
    <message>
      <source>the target leaves, but its treasure stays</source>
      <translation>он уходит, оставив сокровища</translation>
    </message>
    <message>
      <source>its twin joins, with the same enhancers</source>
      <translation>в бой вступает его двойник с теми же усилителями</translation>
    </message>
    <message>
      <source>add a monster from your hand</source>
      <translation>добавьте монстра с руки</translation>
    </message>
    <message numerus="yes">
      <source>+{n} to the roll</source>
      <translation>
        <numerusform>+{n} к броску</numerusform>
        <numerusform>+{n} к броску</numerusform>
        <numerusform>+{n} к броску</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>−{n} to the roll</source>
      <translation>
        <numerusform>−{n} к броску</numerusform>
        <numerusform>−{n} к броску</numerusform>
        <numerusform>−{n} к броску</numerusform>
      </translation>
    </message>
    <message>
      <source>the runner escapes that monster</source>
      <translation>беглец смывается от этого монстра</translation>
    </message>
    <message>
      <source>roll again</source>
      <translation>бросьте кубик ещё раз</translation>
    </message>
    <message>
      <source>cancel it</source>
      <translation>отмените сыгранную карту</translation>
    </message>
  </context>
  <context>
    <name>qtgame.games.adventurer.vocabulary</name>
    <message>
      <source>a curse</source>
      <translation>проклятие|проклятия|проклятию|проклятие</translation>
    </message>
    <message>
      <source>a one-shot</source>
      <translation>разовая шмотка|разовой шмотки|разовой шмотке|разовую шмотку</translation>
    </message>
    <message>
      <source>an enhancer</source>
      <translation>усилитель|усилителя|усилителю|усилитель</translation>
    </message>
    <message>
      <source>headgear</source>
      <translation>головной убор</translation>
    </message>
    <message>
      <source>armour</source>
      <translation>доспех</translation>
    </message>
    <message>
      <source>footgear</source>
      <translation>обувь</translation>
    </message>
    <message>
      <source>held gear</source>
      <translation>шмотки для рук</translation>
    </message>
    <message>
      <source>On any player: {effect}.</source>
      <translation>На любого игрока: {effect}.</translation>
    </message>
    <message>
      <source>Pick a rival: {effect}.</source>
      <translation>Выберите соперника: {effect}.</translation>
    </message>
    <message>
      <source>At any time: {effect}.</source>
      <translation>В любой момент: {effect}.</translation>
    </message>
    <message>
      <source>On a monster: {effect}.</source>
      <translation>На монстра: {effect}.</translation>
    </message>
    <message>
      <source>In any fight: {effect}.</source>
      <translation>В любом бою: {effect}.</translation>
    </message>
    <message>
      <source>Before a Run Away roll: {effect}.</source>
      <translation>Перед броском на смывку: {effect}.</translation>
    </message>
    <message>
      <source>Right after {to}: {effect}.</source>
      <translation>В ответ на {to:acc}: {effect}.</translation>
    </message>
    <message numerus="yes">
      <source>Once a fight, you may discard {n} card: {effect}.</source>
      <translation>
        <numerusform>Раз за бой можно сбросить {n} карту: {effect}.</numerusform>
        <numerusform>Раз за бой можно сбросить до {n} карт, за каждую: {effect}.</numerusform>
        <numerusform>Раз за бой можно сбросить до {n} карт, за каждую: {effect}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Discard {n} card a fight: {effect}.</source>
      <translation>
        <numerusform>Можно сбросить {n} карту за бой: {effect}.</numerusform>
        <numerusform>Можно сбросить до {n} карт за бой, за каждую: {effect}.</numerusform>
        <numerusform>Можно сбросить до {n} карт за бой, за каждую: {effect}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>In your fight, discard a whole hand of {n} or more to pick a monster: {effect}.</source>
      <translation>
        <numerusform>В своём бою можно сбросить всю руку (от {n} карты) против монстра: {effect}.</numerusform>
        <numerusform>В своём бою можно сбросить всю руку (от {n} карт) против монстра: {effect}.</numerusform>
        <numerusform>В своём бою можно сбросить всю руку (от {n} карт) против монстра: {effect}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Discard {n} card a fight per other fighter: {effect}.</source>
      <translation>
        <numerusform>Против другого бойца можно сбросить {n} карту за бой: {effect}.</numerusform>
        <numerusform>Против другого бойца можно сбросить до {n} карт за бой, за каждую: {effect}.</numerusform>
        <numerusform>Против другого бойца можно сбросить до {n} карт за бой, за каждую: {effect}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>If your Run Away roll fails, you may discard {n} card: {effect}.</source>
      <translation>
        <numerusform>Провалив смывку, можно сбросить {n} карту: {effect}.</numerusform>
        <numerusform>Провалив смывку, можно сбросить до {n} карт, за каждую: {effect}.</numerusform>
        <numerusform>Провалив смывку, можно сбросить до {n} карт, за каждую: {effect}.</numerusform>
      </translation>
    </message>
    <message>
      <source>When it appears: {effect}.</source>
      <translation>При появлении: {effect}.</translation>
    </message>
    <message>
      <source>If you kill it: {effect}.</source>
      <translation>За убийство: {effect}.</translation>
    </message>
    <message>
      <source>Even if you escape: {effect}.</source>
      <translation>Даже если смоетесь: {effect}.</translation>
    </message>
    <message>
      <source>Bad Stuff: {effect}.</source>
      <translation>Непотребство: {effect}.</translation>
    </message>
    <message>
      <source>you fight alone</source>
      <translation>вы бьётесь в одиночку</translation>
    </message>
    <message>
      <source>there is a helper</source>
      <translation>в бою есть помощник</translation>
    </message>
    <message>
      <source>you play as {who}</source>
      <translation>вы {who}</translation>
    </message>
    <message>
      <source>you are human</source>
      <translation>вы человек</translation>
    </message>
    <message>
      <source>you have no class</source>
      <translation>у вас нет класса</translation>
    </message>
    <message numerus="yes">
      <source>you are Level {n} or more</source>
      <translation>
        <numerusform>ваш уровень {n} или выше</numerusform>
        <numerusform>ваш уровень {n} или выше</numerusform>
        <numerusform>ваш уровень {n} или выше</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>you are Level {n} or less</source>
      <translation>
        <numerusform>ваш уровень {n} или ниже</numerusform>
        <numerusform>ваш уровень {n} или ниже</numerusform>
        <numerusform>ваш уровень {n} или ниже</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>you hold at least {n} card</source>
      <translation>
        <numerusform>у вас на руке не меньше {n} карты</numerusform>
        <numerusform>у вас на руке не меньше {n} карт</numerusform>
        <numerusform>у вас на руке не меньше {n} карт</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>you hold at most {n} card</source>
      <translation>
        <numerusform>у вас на руке не больше {n} карты</numerusform>
        <numerusform>у вас на руке не больше {n} карт</numerusform>
        <numerusform>у вас на руке не больше {n} карт</numerusform>
      </translation>
    </message>
    <message>
      <source>{action} for each card in your hand</source>
      <translation>{action} за каждую карту у вас на руке</translation>
    </message>
    <message numerus="yes">
      <source>you have at least {n} Big item</source>
      <translation>
        <numerusform>у вас не меньше {n} большой шмотки</numerusform>
        <numerusform>у вас не меньше {n} больших шмоток</numerusform>
        <numerusform>у вас не меньше {n} больших шмоток</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>you have at most {n} Big item</source>
      <translation>
        <numerusform>у вас не больше {n} большой шмотки</numerusform>
        <numerusform>у вас не больше {n} больших шмоток</numerusform>
        <numerusform>у вас не больше {n} больших шмоток</numerusform>
      </translation>
    </message>
    <message>
      <source>{action} for each of your Big items</source>
      <translation>{action} за каждую вашу большую шмотку</translation>
    </message>
    <message>
      <source>you fight undead</source>
      <translation>вы бьётесь с нежитью</translation>
    </message>
    <message numerus="yes">
      <source>+{n} to Run Away</source>
      <translation>
        <numerusform>+{n} к смывке</numerusform>
        <numerusform>+{n} к смывке</numerusform>
        <numerusform>+{n} к смывке</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>−{n} to Run Away</source>
      <translation>
        <numerusform>−{n} к смывке</numerusform>
        <numerusform>−{n} к смывке</numerusform>
        <numerusform>−{n} к смывке</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>+{n} strength</source>
      <translation>
        <numerusform>+{n} к силе</numerusform>
        <numerusform>+{n} к силе</numerusform>
        <numerusform>+{n} к силе</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>−{n} strength</source>
      <translation>
        <numerusform>−{n} к силе</numerusform>
        <numerusform>−{n} к силе</numerusform>
        <numerusform>−{n} к силе</numerusform>
      </translation>
    </message>
    <message>
      <source>you win ties</source>
      <translation>вы побеждаете при равной силе</translation>
    </message>
    <message>
      <source>you may carry any number of Big items</source>
      <translation>можно нести сколько угодно больших шмоток</translation>
    </message>
    <message numerus="yes">
      <source>+{n} to your hand limit</source>
      <translation>
        <numerusform>+{n} к пределу руки</numerusform>
        <numerusform>+{n} к пределу руки</numerusform>
        <numerusform>+{n} к пределу руки</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>−{n} to your hand limit</source>
      <translation>
        <numerusform>−{n} к пределу руки</numerusform>
        <numerusform>−{n} к пределу руки</numerusform>
        <numerusform>−{n} к пределу руки</numerusform>
      </translation>
    </message>
    <message>
      <source>you gain a level for each monster that you help to kill</source>
      <translation>+1 уровень за каждого монстра, которого вы помогли убить</translation>
    </message>
    <message>
      <source>nobody may help you</source>
      <translation>никто не может вам помочь</translation>
    </message>
    <message>
      <source>your items give no strength</source>
      <translation>ваши шмотки не дают силы</translation>
    </message>
    <message>
      <source>{who} only</source>
      <translation>носит только {who}</translation>
    </message>
    <message>
      <source>no {who} may use it</source>
      <translation>{who} носить не может</translation>
    </message>
    <message>
      <source>have two races, or one without its drawbacks</source>
      <translation>у вас две расы или одна, но без её недостатков</translation>
    </message>
    <message>
      <source>have two classes, or one without its drawbacks</source>
      <translation>у вас два класса или один, но без его недостатков</translation>
    </message>
    <message>
      <source>attach it to an item, which you may then use whatever its limits</source>
      <translation>приложите к шмотке и носите её вопреки любым ограничениям</translation>
    </message>
    <message>
      <source>carries one more item for you, equipped beyond your limits</source>
      <translation>несёт ещё одну вашу шмотку: она считается надетой и не занимает места</translation>
    </message>
    <message>
      <source>undead</source>
      <translation>нежить</translation>
    </message>
    <message numerus="yes">
      <source>it has +{n}</source>
      <translation>
        <numerusform>монстр сильнее на {n}</numerusform>
        <numerusform>монстр сильнее на {n}</numerusform>
        <numerusform>монстр сильнее на {n}</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>it has −{n}</source>
      <translation>
        <numerusform>монстр слабее на {n}</numerusform>
        <numerusform>монстр слабее на {n}</numerusform>
        <numerusform>монстр слабее на {n}</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>+{n} against any {who}</source>
      <translation>
        <numerusform>монстру +{n}, если в бою {who}</numerusform>
        <numerusform>монстру +{n}, если в бою {who}</numerusform>
        <numerusform>монстру +{n}, если в бою {who}</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>−{n} against any {who}</source>
      <translation>
        <numerusform>монстру −{n}, если в бою {who}</numerusform>
        <numerusform>монстру −{n}, если в бою {who}</numerusform>
        <numerusform>монстру −{n}, если в бою {who}</numerusform>
      </translation>
    </message>
    <message>
      <source>only Level counts against it</source>
      <translation>в этом бою в счёт идёт только уровень</translation>
    </message>
    <message>
      <source>Level doesn't count against it</source>
      <translation>ваш уровень в этом бою не в счёт</translation>
    </message>
    <message>
      <source>{slot} doesn't count against it</source>
      <translation>{slot} в этом бою не в счёт</translation>
    </message>
    <message>
      <source>one-shots add nothing against it</source>
      <translation>разовые шмотки не дают игрокам силы</translation>
    </message>
    <message>
      <source>won't chase Level {level} or less</source>
      <translation>не преследует игроков {level}-го уровня и ниже</translation>
    </message>
    <message>
      <source>won't chase any {who}</source>
      <translation>{who} уходит без погони</translation>
    </message>
    <message>
      <source>no roll escapes it</source>
      <translation>броском не смыться</translation>
    </message>
    <message numerus="yes">
      <source>+{n} to a monster's level</source>
      <translation>
        <numerusform>+{n} к уровню монстра</numerusform>
        <numerusform>+{n} к уровню монстра</numerusform>
        <numerusform>+{n} к уровню монстра</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>−{n} to a monster's level</source>
      <translation>
        <numerusform>−{n} к уровню монстра</numerusform>
        <numerusform>−{n} к уровню монстра</numerusform>
        <numerusform>−{n} к уровню монстра</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} more treasure</source>
      <translation>
        <numerusform>на {n} сокровище больше</numerusform>
        <numerusform>на {n} сокровища больше</numerusform>
        <numerusform>на {n} сокровищ больше</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} treasure fewer</source>
      <translation>
        <numerusform>на {n} сокровище меньше</numerusform>
        <numerusform>на {n} сокровища меньше</numerusform>
        <numerusform>на {n} сокровищ меньше</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>qtgame.games.declaration</name>
    <message>
      <source>The effect of {card} would never end, so it is undone and skipped.</source>
      <translation>Эффект карты {card} никогда бы не закончился, поэтому он отменён и пропущен.</translation>
    </message>
    <message>
      <source>{seat} concedes.</source>
      <translation>{seat} сдаётся.</translation>
    </message>
    <message>
      <source>{seat} concede.</source>
      <translation>{seat} сдаётесь.</translation>
    </message>
    <message>
      <source>{card} rolls {roll}: the ability works.</source>
      <translation>{card} выбрасывает {roll}: способность срабатывает.</translation>
    </message>
    <message>
      <source>{card} rolls {roll}: nothing happens.</source>
      <translation>{card} выбрасывает {roll}: ничего не происходит.</translation>
    </message>
    <message>
      <source>The scenario's goal was reached.</source>
      <translation>Цель сценария достигнута.</translation>
    </message>
    <message>
      <source>The scenario was lost.</source>
      <translation>Сценарий проигран.</translation>
    </message>
    <message>
      <source>The scenario's last round is over.</source>
      <translation>Последний раунд сценария окончен.</translation>
    </message>
    <message>
      <source>{seat} gets {card}.</source>
      <translation>{seat} получает карту {card}.</translation>
    </message>
    <message>
      <source>{seat} get {card}.</source>
      <translation>{seat} получаете карту {card}.</translation>
    </message>
    <message>
      <source>The game was conceded.</source>
      <translation>Партия сдана.</translation>
    </message>
    <message>
      <source>Card “{card}”: {cause}</source>
      <translation>Карта «{card}»: {cause}</translation>
    </message>
    <message>
      <source>{game} can't seat {players}. The number of players must be: {known}.</source>
      <translation>{game}: нельзя посадить за стол {players}. Допустимое число игроков: {known}.</translation>
    </message>
    <message>
      <source>Table rule (not enforced): {rule}</source>
      <translation>Застольное правило (не проверяется): {rule}</translation>
    </message>
  </context>
  <context>
    <name>qtgame.games.duel.cover</name>
    <message>
      <source>Battle for Weakness</source>
      <translation>Битва за Слабость</translation>
    </message>
    <message>
      <source>Mountains against Swamp. Buy an army, march it across the board and strike your rival down.</source>
      <translation>Горы против Болота. Соберите войско, проведите его через поле и повергните соперника.</translation>
    </message>
  </context>
  <context>
    <name>qtgame.games.duel.game</name>
    <message>
      <source>Common</source>
      <translation>Обычная</translation>
    </message>
    <message>
      <source>Uncommon</source>
      <translation>Необычная</translation>
    </message>
    <message>
      <source>Rare</source>
      <translation>Редкая</translation>
    </message>
    <message>
      <source>Epic</source>
      <translation>Эпическая</translation>
    </message>
    <message>
      <source>Legendary</source>
      <translation>Легендарная</translation>
    </message>
    <message>
      <source>Fast</source>
      <translation>Быстро</translation>
    </message>
    <message>
      <source>Medium</source>
      <translation>Средне</translation>
    </message>
    <message>
      <source>Slow</source>
      <translation>Медленно</translation>
    </message>
    <message>
      <source>Unit</source>
      <translation>Боец</translation>
    </message>
    <message>
      <source>Rarity</source>
      <translation>Редкость</translation>
    </message>
    <message>
      <source>Attack</source>
      <translation>Атака</translation>
    </message>
    <message>
      <source>Health</source>
      <translation>Здоровье</translation>
    </message>
    <message>
      <source>Evasion</source>
      <translation>Уклонение</translation>
    </message>
    <message>
      <source>Cost</source>
      <translation>Цена</translation>
    </message>
    <message>
      <source>Speed</source>
      <translation>Скорость</translation>
    </message>
    <message>
      <source>Movement</source>
      <translation>Шаг</translation>
    </message>
    <message>
      <source>The second player draws on their first turn</source>
      <translation>Второй игрок берёт карту в свой первый ход</translation>
    </message>
    <message>
      <source>Each further collector costs more by</source>
      <translation>Каждый следующий сборщик дороже на</translation>
    </message>
    <message>
      <source>A collector's health</source>
      <translation>Здоровье сборщика</translation>
    </message>
    <message>
      <source>A collector's income</source>
      <translation>Доход от сборщика</translation>
    </message>
    <message>
      <source>Fatigue starts in round</source>
      <translation>Усталость начинается с раунда</translation>
    </message>
    <message>
      <source>Rounds until fatigue grows</source>
      <translation>Раундов до роста усталости</translation>
    </message>
    <message>
      <source>Babos$</source>
      <translation>Babos$</translation>
    </message>
    <message>
      <source>Units</source>
      <translation>Бойцы</translation>
    </message>
    <message>
      <source>Draw</source>
      <comment>phase</comment>
      <translation>Добор</translation>
    </message>
    <message>
      <source>Income</source>
      <comment>phase</comment>
      <translation>Доход</translation>
    </message>
    <message>
      <source>Buy</source>
      <comment>phase</comment>
      <translation>Покупки</translation>
    </message>
    <message>
      <source>Move</source>
      <comment>phase</comment>
      <translation>Движение</translation>
    </message>
    <message>
      <source>Strike</source>
      <comment>phase</comment>
      <translation>Удары</translation>
    </message>
    <message>
      <source>common</source>
      <comment>library</comment>
      <translation>обычная|обычной|обычной|обычную</translation>
    </message>
    <message>
      <source>uncommon</source>
      <comment>library</comment>
      <translation>необычная|необычной|необычной|необычную</translation>
    </message>
    <message>
      <source>rare</source>
      <comment>library</comment>
      <translation>редкая|редкой|редкой|редкую</translation>
    </message>
    <message>
      <source>epic</source>
      <comment>library</comment>
      <translation>эпическая|эпической|эпической|эпическую</translation>
    </message>
    <message>
      <source>legendary</source>
      <comment>library</comment>
      <translation>легендарная|легендарной|легендарной|легендарную</translation>
    </message>
    <message>
      <source>fast</source>
      <comment>units</comment>
      <translation>быстрые</translation>
    </message>
    <message>
      <source>medium</source>
      <comment>units</comment>
      <translation>средние по скорости</translation>
    </message>
    <message>
      <source>slow</source>
      <comment>units</comment>
      <translation>медленные</translation>
    </message>
    <message>
      <source>Emblem</source>
      <translation>Герб</translation>
    </message>
    <message>
      <source>Collector</source>
      <translation>Сборщик</translation>
    </message>
    <message>
      <source>Terrain</source>
      <translation>Местность</translation>
    </message>
  </context>
  <context>
    <name>qtgame.games.duel.lines</name>
    <message>
      <source>{seat} draws from the {rarity} library.</source>
      <translation>{seat} берёт карту из {rarity:gen} библиотеки.</translation>
    </message>
    <message>
      <source>{seat} puts a card under the {rarity} library.</source>
      <translation>{seat} кладёт карту под {rarity:acc} библиотеку.</translation>
    </message>
    <message numerus="yes">
      <source>{seat} gains {n} Babos$.</source>
      <translation>
        <numerusform>{seat} получает {n} Babos$.</numerusform>
        <numerusform>{seat} получает {n} Babos$.</numerusform>
        <numerusform>{seat} получает {n} Babos$.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{seat} gain {n} Babos$.</source>
      <translation>
        <numerusform>{seat} получаете {n} Babos$.</numerusform>
        <numerusform>{seat} получаете {n} Babos$.</numerusform>
        <numerusform>{seat} получаете {n} Babos$.</numerusform>
      </translation>
    </message>
    <message>
      <source>{seat} plays {card} on {cell}.</source>
      <translation>{seat} выставляет карту {card} на {cell}.</translation>
    </message>
    <message>
      <source>{seat} play {card} on {cell}.</source>
      <translation>{seat} выставляете карту {card} на {cell}.</translation>
    </message>
    <message>
      <source>{card} arrives on {cell}.</source>
      <translation>{card} прибывает на {cell}.</translation>
    </message>
    <message>
      <source>{seat} opens the {rarity} library for {cost}.</source>
      <translation>{seat} открывает {rarity:acc} библиотеку за {cost}.</translation>
    </message>
    <message>
      <source>{seat} open the {rarity} library for {cost}.</source>
      <translation>{seat} открываете {rarity:acc} библиотеку за {cost}.</translation>
    </message>
    <message>
      <source>{seat} buys a collector for {cost}.</source>
      <translation>{seat} покупает сборщика за {cost}.</translation>
    </message>
    <message>
      <source>{seat} buy a collector for {cost}.</source>
      <translation>{seat} покупаете сборщика за {cost}.</translation>
    </message>
    <message>
      <source>{card} moves to {cell}.</source>
      <translation>{card} идёт на {cell}.</translation>
    </message>
    <message>
      <source>{card} rolls {roll} and evades {other}.</source>
      <translation>{other} бьёт, но {card} выбрасывает {roll} и уклоняется.</translation>
    </message>
    <message>
      <source>{card} rolls {roll} and fails to evade.</source>
      <translation>{card} выбрасывает {roll} и не успевает уклониться.</translation>
    </message>
    <message numerus="yes">
      <source>{card} hits {other} for {n}.</source>
      <translation>
        <numerusform>{card} бьёт: {other} получает {n} урон.</numerusform>
        <numerusform>{card} бьёт: {other} получает {n} урона.</numerusform>
        <numerusform>{card} бьёт: {other} получает {n} урона.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{card} hits {seat} for {n}.</source>
      <translation>
        <numerusform>{card} бьёт: {seat} теряет {n} здоровья.</numerusform>
        <numerusform>{card} бьёт: {seat} теряет {n} здоровья.</numerusform>
        <numerusform>{card} бьёт: {seat} теряет {n} здоровья.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{card} hits you for {n}.</source>
      <translation>
        <numerusform>{card} наносит вам {n} урон.</numerusform>
        <numerusform>{card} наносит вам {n} урона.</numerusform>
        <numerusform>{card} наносит вам {n} урона.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{card} hits a collector for {n}.</source>
      <translation>
        <numerusform>{card} наносит сборщику {n} урон.</numerusform>
        <numerusform>{card} наносит сборщику {n} урона.</numerusform>
        <numerusform>{card} наносит сборщику {n} урона.</numerusform>
      </translation>
    </message>
    <message>
      <source>{card} destroys a collector.</source>
      <translation>{card} уничтожает сборщика.</translation>
    </message>
    <message>
      <source>{card} dies.</source>
      <translation>{card} погибает.</translation>
    </message>
    <message numerus="yes">
      <source>{seat} loses {n} health to fatigue.</source>
      <translation>
        <numerusform>{seat} теряет {n} здоровья от усталости.</numerusform>
        <numerusform>{seat} теряет {n} здоровья от усталости.</numerusform>
        <numerusform>{seat} теряет {n} здоровья от усталости.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{seat} lose {n} health to fatigue.</source>
      <translation>
        <numerusform>{seat} теряете {n} здоровья от усталости.</numerusform>
        <numerusform>{seat} теряете {n} здоровья от усталости.</numerusform>
        <numerusform>{seat} теряете {n} здоровья от усталости.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{card} deals {n} damage to {other}.</source>
      <translation>
        <numerusform>{other} получает {n} урон ({card}).</numerusform>
        <numerusform>{other} получает {n} урона ({card}).</numerusform>
        <numerusform>{other} получает {n} урона ({card}).</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{card} heals by {n}.</source>
      <translation>
        <numerusform>{card} восстанавливает {n} здоровья.</numerusform>
        <numerusform>{card} восстанавливает {n} здоровья.</numerusform>
        <numerusform>{card} восстанавливает {n} здоровья.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{card} gains +{n} {figure}.</source>
      <translation>
        <numerusform>{card} получает +{n} к {figure:dat}.</numerusform>
        <numerusform>{card} получает +{n} к {figure:dat}.</numerusform>
        <numerusform>{card} получает +{n} к {figure:dat}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{card} loses {n} {figure}.</source>
      <translation>
        <numerusform>{card} получает −{n} к {figure:dat}.</numerusform>
        <numerusform>{card} получает −{n} к {figure:dat}.</numerusform>
        <numerusform>{card} получает −{n} к {figure:dat}.</numerusform>
      </translation>
    </message>
    <message>
      <source>{card} is stunned.</source>
      <translation>{card} получает оглушение.</translation>
    </message>
    <message>
      <source>{card} is pushed back to {cell}.</source>
      <translation>{card} отлетает на {cell}.</translation>
    </message>
    <message>
      <source>{card} returns to its owner's hand.</source>
      <translation>{card} возвращается в руку владельца.</translation>
    </message>
    <message numerus="yes">
      <source>{seat} loses {n} health ({card}).</source>
      <translation>
        <numerusform>{seat} теряет {n} здоровья ({card}).</numerusform>
        <numerusform>{seat} теряет {n} здоровья ({card}).</numerusform>
        <numerusform>{seat} теряет {n} здоровья ({card}).</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{seat} lose {n} health ({card}).</source>
      <translation>
        <numerusform>{seat} теряете {n} здоровья ({card}).</numerusform>
        <numerusform>{seat} теряете {n} здоровья ({card}).</numerusform>
        <numerusform>{seat} теряете {n} здоровья ({card}).</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{seat} regains {n} health ({card}).</source>
      <translation>
        <numerusform>{seat} восстанавливает {n} здоровья ({card}).</numerusform>
        <numerusform>{seat} восстанавливает {n} здоровья ({card}).</numerusform>
        <numerusform>{seat} восстанавливает {n} здоровья ({card}).</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{seat} regain {n} health ({card}).</source>
      <translation>
        <numerusform>{seat} восстанавливаете {n} здоровья ({card}).</numerusform>
        <numerusform>{seat} восстанавливаете {n} здоровья ({card}).</numerusform>
        <numerusform>{seat} восстанавливаете {n} здоровья ({card}).</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{seat} gains {n} Babos$ ({card}).</source>
      <translation>
        <numerusform>{seat} получает {n} Babos$ ({card}).</numerusform>
        <numerusform>{seat} получает {n} Babos$ ({card}).</numerusform>
        <numerusform>{seat} получает {n} Babos$ ({card}).</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{seat} gain {n} Babos$ ({card}).</source>
      <translation>
        <numerusform>{seat} получаете {n} Babos$ ({card}).</numerusform>
        <numerusform>{seat} получаете {n} Babos$ ({card}).</numerusform>
        <numerusform>{seat} получаете {n} Babos$ ({card}).</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{seat} steals {n} Babos$ ({card}).</source>
      <translation>
        <numerusform>{seat} крадёт {n} Babos$ ({card}).</numerusform>
        <numerusform>{seat} крадёт {n} Babos$ ({card}).</numerusform>
        <numerusform>{seat} крадёт {n} Babos$ ({card}).</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{seat} steal {n} Babos$ ({card}).</source>
      <translation>
        <numerusform>{seat} крадёте {n} Babos$ ({card}).</numerusform>
        <numerusform>{seat} крадёте {n} Babos$ ({card}).</numerusform>
        <numerusform>{seat} крадёте {n} Babos$ ({card}).</numerusform>
      </translation>
    </message>
    <message>
      <source>Choose a library to draw from.</source>
      <translation>Выберите, из какой библиотеки взять карту.</translation>
    </message>
    <message>
      <source>Spend your {babos} Babos$ on cards, libraries or collectors, or keep them.</source>
      <translation>Потратьте {babos} Babos$ на карты, библиотеки и сборщиков или приберегите.</translation>
    </message>
    <message>
      <source>Put {card} on a free cell of your start zone.</source>
      <translation>Поставьте карту {card} на свободную клетку своей стартовой зоны.</translation>
    </message>
    <message numerus="yes">
      <source>Move your units: {n} can still move.</source>
      <translation>
        <numerusform>Двигайте бойцов: может пойти ещё {n}.</numerusform>
        <numerusform>Двигайте бойцов: могут пойти ещё {n}.</numerusform>
        <numerusform>Двигайте бойцов: могут пойти ещё {n}.</numerusform>
      </translation>
    </message>
    <message>
      <source>Move {card} to a lit cell.</source>
      <translation>Выберите подсвеченную клетку, куда пойдёт {card}.</translation>
    </message>
    <message>
      <source>Nothing more can move this turn.</source>
      <translation>В этом ходу двигать больше некого.</translation>
    </message>
    <message>
      <source>Your {speed} units strike: pick a unit and its target.</source>
      <translation>Бьют ваши {speed} бойцы: выберите бойца и его цель.</translation>
    </message>
    <message>
      <source>Your {speed} units strike back: pick a unit and its target.</source>
      <translation>Отвечают ваши {speed} бойцы: выберите бойца и его цель.</translation>
    </message>
    <message numerus="yes">
      <source>Your hand is over {limit}: discard {n} card.</source>
      <translation>
        <numerusform>Карт в руке больше {limit}: сбросьте {n} карту.</numerusform>
        <numerusform>Карт в руке больше {limit}: сбросьте {n} карты.</numerusform>
        <numerusform>Карт в руке больше {limit}: сбросьте {n} карт.</numerusform>
      </translation>
    </message>
    <message>
      <source>It costs {cost} Babos$, and you have {babos}.</source>
      <translation>Это стоит {cost} Babos$, а у вас {babos}.</translation>
    </message>
    <message>
      <source>Your start zone is full (D9).</source>
      <translation>В вашей стартовой зоне нет места (D9).</translation>
    </message>
    <message>
      <source>No more than {limit} cards can be played in one turn.</source>
      <translation>За один ход можно разыграть не больше {limit} карт.</translation>
    </message>
    <message>
      <source>Libraries open in order (D11).</source>
      <translation>Библиотеки открываются по порядку (D11).</translation>
    </message>
    <message>
      <source>This library is empty (D7).</source>
      <translation>Эта библиотека пуста (D7).</translation>
    </message>
    <message>
      <source>Open another library first: each allows one collector (D21).</source>
      <translation>Сначала откройте ещё одну библиотеку: каждая даёт право на одного сборщика (D21).</translation>
    </message>
    <message>
      <source>You can have four collectors at most (D21).</source>
      <translation>Сборщиков может быть не больше четырёх (D21).</translation>
    </message>
    <message>
      <source>Draw a card first (D6).</source>
      <translation>Сначала возьмите карту (D6).</translation>
    </message>
    <message>
      <source>Buying is over for this turn (D12).</source>
      <translation>Покупки в этом ходу закончены (D12).</translation>
    </message>
    <message>
      <source>Moving is over for this turn (D12).</source>
      <translation>Движение в этом ходу закончено (D12).</translation>
    </message>
    <message>
      <source>It is not your turn.</source>
      <translation>Сейчас не ваш ход.</translation>
    </message>
    <message>
      <source>Settle the ability first.</source>
      <translation>Сначала выберите цель способности.</translation>
    </message>
    <message>
      <source>Summoning-sick: it neither moves nor strikes until its owner's next turn (D10).</source>
      <translation>Болезнь призыва: не ходит и не бьёт до следующего хода владельца (D10).</translation>
    </message>
    <message>
      <source>Stunned: it neither moves nor strikes until its owner's next turn is over.</source>
      <translation>Оглушение: не ходит и не бьёт до конца следующего хода владельца.</translation>
    </message>
    <message>
      <source>It has already moved this turn (D13).</source>
      <translation>Этот боец уже двигался в этом ходу (D13).</translation>
    </message>
    <message>
      <source>Its movement is 0 (D13).</source>
      <translation>Его шаг равен 0 (D13).</translation>
    </message>
    <message>
      <source>Every cell next to it is taken (D13).</source>
      <translation>Все клетки рядом с ним заняты (D13).</translation>
    </message>
    <message>
      <source>It has already struck this turn (D15).</source>
      <translation>Этот боец уже бил в этом ходу (D15).</translation>
    </message>
    <message>
      <source>This is not the step for its speed (D14).</source>
      <translation>Сейчас бьют бойцы другой скорости (D14).</translation>
    </message>
    <message>
      <source>Its attack is 0 (D15).</source>
      <translation>Его атака равна 0 (D15).</translation>
    </message>
    <message>
      <source>It has nothing to strike (D15).</source>
      <translation>Ему некого бить (D15).</translation>
    </message>
    <message>
      <source>On the card</source>
      <translation>На карте</translation>
    </message>
    <message>
      <source>Lasting effects</source>
      <translation>Постоянные эффекты</translation>
    </message>
    <message>
      <source>Held to its limit</source>
      <translation>Поправка до предела</translation>
    </message>
    <message>
      <source>Each turn</source>
      <translation>Каждый ход</translation>
    </message>
    <message>
      <source>Collectors</source>
      <translation>Сборщики</translation>
    </message>
    <message>
      <source>The loser's health reached 0.</source>
      <translation>Здоровье проигравшего упало до 0.</translation>
    </message>
    <message>
      <source>Fatigue took the loser's last health.</source>
      <translation>Проигравшего добила усталость.</translation>
    </message>
  </context>
  <context>
    <name>qtgame.games.duel.rules</name>
    <message>
      <source>The packs in play have no faction.</source>
      <translation>В выбранных наборах нет ни одной фракции.</translation>
    </message>
    <message>
      <source>Faction “{name}” has too few common cards to deal a hand: {count} of {needed}.</source>
      <translation>У фракции «{name}» не хватает обычных карт на раздачу: {count} из {needed}.</translation>
    </message>
  </context>
  <context>
    <name>qtgame.games.duel.script_words</name>
    <message numerus="yes">
      <source>{n} unit</source>
      <translation>
        <numerusform>{n} бойца</numerusform>
        <numerusform>{n} бойцов</numerusform>
        <numerusform>{n} бойцов</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} health</source>
      <comment>at least</comment>
      <translation>
        <numerusform>{n} здоровья</numerusform>
        <numerusform>{n} здоровья</numerusform>
        <numerusform>{n} здоровья</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} Babos$</source>
      <comment>at least</comment>
      <translation>
        <numerusform>{n} Babos$</numerusform>
        <numerusform>{n} Babos$</numerusform>
        <numerusform>{n} Babos$</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} collector</source>
      <comment>at least</comment>
      <translation>
        <numerusform>{n} сборщика</numerusform>
        <numerusform>{n} сборщиков</numerusform>
        <numerusform>{n} сборщиков</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} open library</source>
      <translation>
        <numerusform>{n} открытой библиотеки</numerusform>
        <numerusform>{n} открытых библиотек</numerusform>
        <numerusform>{n} открытых библиотек</numerusform>
      </translation>
    </message>
    <message>
      <source>{who} {card} on the board</source>
      <translation>{who} на поле есть боец «{card}»</translation>
    </message>
    <message>
      <source>{who} no {card} on the board</source>
      <translation>{who} на поле нет бойца «{card}»</translation>
    </message>
    <message>
      <source>{who} a unit in row {row}</source>
      <translation>{who} есть боец в ряду {row}</translation>
    </message>
    <message>
      <source>bring {card} onto column {column}, row {row}</source>
      <translation>выставьте бойца «{card}» в столбец {column}, ряд {row}</translation>
    </message>
    <message>
      <source>each enemy unit</source>
      <translation>каждый вражеский боец|каждого вражеского бойца|каждому вражескому бойцу|каждого вражеского бойца</translation>
    </message>
    <message>
      <source>each of your units</source>
      <translation>каждый ваш боец|каждого вашего бойца|каждому вашему бойцу|каждого вашего бойца</translation>
    </message>
    <message>
      <source>a random enemy unit</source>
      <translation>случайный вражеский боец|случайного вражеского бойца|случайному вражескому бойцу|случайного вражеского бойца</translation>
    </message>
    <message>
      <source>a random unit of yours</source>
      <translation>ваш случайный боец|вашего случайного бойца|вашему случайному бойцу|вашего случайного бойца</translation>
    </message>
  </context>
  <context>
    <name>qtgame.games.duel.staging</name>
    <message>
      <source>Damage</source>
      <translation>Урон</translation>
    </message>
    <message>
      <source>Resting</source>
      <translation>Отдых</translation>
    </message>
    <message>
      <source>Has moved</source>
      <translation>Уже ходил</translation>
    </message>
    <message>
      <source>Has struck</source>
      <translation>Уже бил</translation>
    </message>
    <message>
      <source>Turns stunned</source>
      <translation>Ходов оглушения</translation>
    </message>
    <message>
      <source>Extra attack</source>
      <translation>Прибавка к атаке</translation>
    </message>
    <message>
      <source>Extra health</source>
      <translation>Прибавка к здоровью</translation>
    </message>
    <message>
      <source>Extra evasion</source>
      <translation>Прибавка к уклонению</translation>
    </message>
    <message>
      <source>Extra movement</source>
      <translation>Прибавка к шагу</translation>
    </message>
    <message>
      <source>“{card}” starts with no health.</source>
      <translation>У бойца «{card}» с самого начала нет здоровья.</translation>
    </message>
    <message>
      <source>Open libraries</source>
      <translation>Открытых библиотек</translation>
    </message>
    <message>
      <source>Random cards in hand</source>
      <translation>Случайных карт в руке</translation>
    </message>
    <message>
      <source>On the board</source>
      <translation>На поле</translation>
    </message>
    <message>
      <source>On top of its library</source>
      <translation>Наверху своей библиотеки</translation>
    </message>
  </context>
  <context>
    <name>qtgame.games.duel.verbs</name>
    <message>
      <source>attack</source>
      <translation>атака|атаки|атаке|атаку</translation>
    </message>
    <message>
      <source>health</source>
      <translation>здоровье|здоровья|здоровью|здоровье</translation>
    </message>
    <message>
      <source>evasion</source>
      <translation>уклонение|уклонения|уклонению|уклонение</translation>
    </message>
    <message>
      <source>movement</source>
      <translation>шаг|шага|шагу|шаг</translation>
    </message>
    <message numerus="yes">
      <source>deal {n} damage to {target}</source>
      <translation>
        <numerusform>нанесите {n} урон {target:dat}</numerusform>
        <numerusform>нанесите {n} урона {target:dat}</numerusform>
        <numerusform>нанесите {n} урона {target:dat}</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>heal {target} by {n}</source>
      <translation>
        <numerusform>восстановите {n} здоровья {target:dat}</numerusform>
        <numerusform>восстановите {n} здоровья {target:dat}</numerusform>
        <numerusform>восстановите {n} здоровья {target:dat}</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{target} gains +{n} {figure}</source>
      <translation>
        <numerusform>{target} получает +{n} к {figure:dat}</numerusform>
        <numerusform>{target} получает +{n} к {figure:dat}</numerusform>
        <numerusform>{target} получает +{n} к {figure:dat}</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{target} loses {n} {figure}</source>
      <translation>
        <numerusform>{target} получает −{n} к {figure:dat}</numerusform>
        <numerusform>{target} получает −{n} к {figure:dat}</numerusform>
        <numerusform>{target} получает −{n} к {figure:dat}</numerusform>
      </translation>
    </message>
    <message>
      <source>stun {target}</source>
      <translation>оглушите {target:acc}</translation>
    </message>
    <message numerus="yes">
      <source>push {target} back {n} cell</source>
      <translation>
        <numerusform>оттолкните {target:acc} на {n} клетку</numerusform>
        <numerusform>оттолкните {target:acc} на {n} клетки</numerusform>
        <numerusform>оттолкните {target:acc} на {n} клеток</numerusform>
      </translation>
    </message>
    <message>
      <source>destroy {target}</source>
      <translation>уничтожьте {target:acc}</translation>
    </message>
    <message>
      <source>return {target} to its owner's hand</source>
      <translation>верните в руку владельца {target:acc}</translation>
    </message>
    <message numerus="yes">
      <source>your opponent loses {n} health</source>
      <translation>
        <numerusform>соперник теряет {n} здоровья</numerusform>
        <numerusform>соперник теряет {n} здоровья</numerusform>
        <numerusform>соперник теряет {n} здоровья</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>you lose {n} health</source>
      <translation>
        <numerusform>вы теряете {n} здоровья</numerusform>
        <numerusform>вы теряете {n} здоровья</numerusform>
        <numerusform>вы теряете {n} здоровья</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>you regain {n} health</source>
      <translation>
        <numerusform>вы восстанавливаете {n} здоровья</numerusform>
        <numerusform>вы восстанавливаете {n} здоровья</numerusform>
        <numerusform>вы восстанавливаете {n} здоровья</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>gain {n} Babos$</source>
      <translation>
        <numerusform>получите {n} Babos$</numerusform>
        <numerusform>получите {n} Babos$</numerusform>
        <numerusform>получите {n} Babos$</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>steal {n} Babos$</source>
      <translation>
        <numerusform>украдите {n} Babos$</numerusform>
        <numerusform>украдите {n} Babos$</numerusform>
        <numerusform>украдите {n} Babos$</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{target} has +{n} {figure}</source>
      <translation>
        <numerusform>у {target:gen} +{n} к {figure:dat}</numerusform>
        <numerusform>у {target:gen} +{n} к {figure:dat}</numerusform>
        <numerusform>у {target:gen} +{n} к {figure:dat}</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{target} has −{n} {figure}</source>
      <translation>
        <numerusform>у {target:gen} −{n} к {figure:dat}</numerusform>
        <numerusform>у {target:gen} −{n} к {figure:dat}</numerusform>
        <numerusform>у {target:gen} −{n} к {figure:dat}</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{target} takes {n} less from each hit</source>
      <translation>
        <numerusform>удары по {target:dat} слабее на {n}</numerusform>
        <numerusform>удары по {target:dat} слабее на {n}</numerusform>
        <numerusform>удары по {target:dat} слабее на {n}</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>you earn {n} more Babos$ a turn</source>
      <translation>
        <numerusform>ваш доход больше на {n} Babos$</numerusform>
        <numerusform>ваш доход больше на {n} Babos$</numerusform>
        <numerusform>ваш доход больше на {n} Babos$</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>qtgame.games.duel.vocabulary</name>
    <message>
      <source>next to it</source>
      <translation>рядом</translation>
    </message>
    <message>
      <source>within 2 cells</source>
      <translation>в пределах 2 клеток</translation>
    </message>
    <message>
      <source>in its column</source>
      <translation>в этом столбце</translation>
    </message>
    <message>
      <source>in its row</source>
      <translation>в этом ряду</translation>
    </message>
    <message>
      <source>on the board</source>
      <translation>на поле</translation>
    </message>
    <message>
      <source>At the start of your turn: {effect}.</source>
      <translation>В начале вашего хода: {effect}.</translation>
    </message>
    <message>
      <source>On hitting a unit: {effect}.</source>
      <translation>При попадании по бойцу: {effect}.</translation>
    </message>
    <message>
      <source>On hitting the opponent: {effect}.</source>
      <translation>При попадании по сопернику: {effect}.</translation>
    </message>
    <message>
      <source>On a kill: {effect}.</source>
      <translation>При убийстве: {effect}.</translation>
    </message>
    <message>
      <source>When hit: {effect}.</source>
      <translation>При получении удара: {effect}.</translation>
    </message>
    <message>
      <source>On surviving damage: {effect}.</source>
      <translation>После несмертельного урона: {effect}.</translation>
    </message>
    <message>
      <source>On evading: {effect}.</source>
      <translation>При уклонении: {effect}.</translation>
    </message>
    <message>
      <source>On death: {effect}.</source>
      <translation>При гибели: {effect}.</translation>
    </message>
    <message>
      <source>it is wounded</source>
      <translation>боец ранен</translation>
    </message>
    <message>
      <source>it is in the enemy half</source>
      <translation>боец на половине соперника</translation>
    </message>
    <message>
      <source>it is in your half</source>
      <translation>боец на вашей половине</translation>
    </message>
    <message>
      <source>you went second</source>
      <translation>начал соперник</translation>
    </message>
    <message numerus="yes">
      <source>you have at least {n} collector</source>
      <translation>
        <numerusform>у вас не меньше {n} сборщика</numerusform>
        <numerusform>у вас не меньше {n} сборщиков</numerusform>
        <numerusform>у вас не меньше {n} сборщиков</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>you have at most {n} collector</source>
      <translation>
        <numerusform>у вас не больше {n} сборщика</numerusform>
        <numerusform>у вас не больше {n} сборщиков</numerusform>
        <numerusform>у вас не больше {n} сборщиков</numerusform>
      </translation>
    </message>
    <message>
      <source>{action} for each of your collectors</source>
      <translation>{action} за каждого вашего сборщика</translation>
    </message>
    <message numerus="yes">
      <source>you have at least {n} open library</source>
      <translation>
        <numerusform>у вас не меньше {n} открытой библиотеки</numerusform>
        <numerusform>у вас не меньше {n} открытых библиотек</numerusform>
        <numerusform>у вас не меньше {n} открытых библиотек</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>you have at most {n} open library</source>
      <translation>
        <numerusform>у вас не больше {n} открытой библиотеки</numerusform>
        <numerusform>у вас не больше {n} открытых библиотек</numerusform>
        <numerusform>у вас не больше {n} открытых библиотек</numerusform>
      </translation>
    </message>
    <message>
      <source>{action} for each of your open libraries</source>
      <translation>{action} за каждую вашу открытую библиотеку</translation>
    </message>
    <message numerus="yes">
      <source>at least {n} friend is next to it</source>
      <translation>
        <numerusform>рядом не меньше {n} союзника</numerusform>
        <numerusform>рядом не меньше {n} союзников</numerusform>
        <numerusform>рядом не меньше {n} союзников</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>at most {n} friend is next to it</source>
      <translation>
        <numerusform>рядом не больше {n} союзника</numerusform>
        <numerusform>рядом не больше {n} союзников</numerusform>
        <numerusform>рядом не больше {n} союзников</numerusform>
      </translation>
    </message>
    <message>
      <source>{action} for each friend next to it</source>
      <translation>{action} за каждого союзника рядом</translation>
    </message>
    <message numerus="yes">
      <source>at least {n} enemy is next to it</source>
      <translation>
        <numerusform>рядом не меньше {n} врага</numerusform>
        <numerusform>рядом не меньше {n} врагов</numerusform>
        <numerusform>рядом не меньше {n} врагов</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>at most {n} enemy is next to it</source>
      <translation>
        <numerusform>рядом не больше {n} врага</numerusform>
        <numerusform>рядом не больше {n} врагов</numerusform>
        <numerusform>рядом не больше {n} врагов</numerusform>
      </translation>
    </message>
    <message>
      <source>{action} for each enemy next to it</source>
      <translation>{action} за каждого врага рядом</translation>
    </message>
    <message numerus="yes">
      <source>you have at least {n} health</source>
      <translation>
        <numerusform>у вас не меньше {n} здоровья</numerusform>
        <numerusform>у вас не меньше {n} здоровья</numerusform>
        <numerusform>у вас не меньше {n} здоровья</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>you have at most {n} health</source>
      <translation>
        <numerusform>у вас не больше {n} здоровья</numerusform>
        <numerusform>у вас не больше {n} здоровья</numerusform>
        <numerusform>у вас не больше {n} здоровья</numerusform>
      </translation>
    </message>
    <message>
      <source>this unit</source>
      <translation>этот боец|этого бойца|этому бойцу|этого бойца</translation>
    </message>
    <message>
      <source>that enemy</source>
      <translation>тот враг|того врага|тому врагу|того врага</translation>
    </message>
    <message>
      <source>each enemy {where}</source>
      <translation>каждый враг {where}|каждого врага {where}|каждому врагу {where}|каждого врага {where}</translation>
    </message>
    <message>
      <source>each friend {where}</source>
      <translation>каждый союзник {where}|каждого союзника {where}|каждому союзнику {where}|каждого союзника {where}</translation>
    </message>
    <message>
      <source>each other unit {where}</source>
      <translation>каждый другой боец {where}|каждого другого бойца {where}|каждому другому бойцу {where}|каждого другого бойца {where}</translation>
    </message>
    <message>
      <source>a chosen enemy {where}</source>
      <translation>выбранный враг {where}|выбранного врага {where}|выбранному врагу {where}|выбранного врага {where}</translation>
    </message>
    <message>
      <source>a chosen friend {where}</source>
      <translation>выбранный союзник {where}|выбранного союзника {where}|выбранному союзнику {where}|выбранного союзника {where}</translation>
    </message>
    <message>
      <source>a random enemy {where}</source>
      <translation>случайный враг {where}|случайного врага {where}|случайному врагу {where}|случайного врага {where}</translation>
    </message>
    <message>
      <source>a random friend {where}</source>
      <translation>случайный союзник {where}|случайного союзника {where}|случайному союзнику {where}|случайного союзника {where}</translation>
    </message>
  </context>
  <context>
    <name>qtgame.games.expansions</name>
    <message>
      <source>Pack “{name}” is for the game “{other}”, not “{game}”.</source>
      <translation>Набор «{name}» предназначен для игры «{other}», а не «{game}».</translation>
    </message>
    <message>
      <source>Pack “{name}” is among its own bases.</source>
      <translation>Набор «{name}» оказался основой самого себя.</translation>
    </message>
    <message>
      <source>Pack “{pack}” expands “{name}”, which is missing.</source>
      <translation>Набор «{pack}» дополняет «{name}», а такого набора нет.</translation>
    </message>
  </context>
  <context>
    <name>qtgame.games.munchkin.cover</name>
    <message>
      <source>Kick the Door</source>
      <translation>Вышиби дверь</translation>
    </message>
    <message>
      <source>Race to Level 10. Beat monsters, grab the loot, haggle for help and betray the leader.</source>
      <translation>Гонка до 10-го уровня. Бейте монстров, хватайте добычу, торгуйтесь за помощь и подставляйте лидера.</translation>
    </message>
  </context>
  <context>
    <name>qtgame.games.munchkin.game</name>
    <message>
      <source>Strength</source>
      <translation>Сила</translation>
    </message>
    <message>
      <source>Arrange</source>
      <comment>phase</comment>
      <translation>Сборы</translation>
    </message>
    <message>
      <source>Kick the door</source>
      <comment>phase</comment>
      <translation>Дверь</translation>
    </message>
    <message>
      <source>Fight</source>
      <comment>phase</comment>
      <translation>Бой</translation>
    </message>
    <message>
      <source>Charity</source>
      <comment>phase</comment>
      <translation>Милостыня</translation>
    </message>
    <message>
      <source>Door</source>
      <comment>deck</comment>
      <translation>Двери|дверей|дверям|двери</translation>
    </message>
    <message>
      <source>Treasure</source>
      <comment>deck</comment>
      <translation>Сокровища|сокровищ|сокровищам|сокровища</translation>
    </message>
    <message>
      <source>Doors</source>
      <translation>Двери</translation>
    </message>
  </context>
  <context>
    <name>qtgame.games.munchkin.lines</name>
    <message>
      <source>{seat} kicks the door: {card}.</source>
      <translation>{seat} вышибает дверь, а за ней — {card}.</translation>
    </message>
    <message>
      <source>{seat} kick the door: {card}.</source>
      <translation>{seat} вышибаете дверь, а за ней — {card}.</translation>
    </message>
    <message>
      <source>{seat} takes {card} from the discards.</source>
      <translation>{seat} берёт из сброса карту {card}.</translation>
    </message>
    <message>
      <source>{seat} take {card} from the discards.</source>
      <translation>{seat} берёте из сброса карту {card}.</translation>
    </message>
    <message>
      <source>{seat} loots the room.</source>
      <translation>{seat} обыскивает комнату.</translation>
    </message>
    <message>
      <source>{seat} loot the room.</source>
      <translation>{seat} обыскиваете комнату.</translation>
    </message>
    <message>
      <source>{seat} looks for trouble: {card}.</source>
      <translation>{seat} ищет неприятностей: {card}.</translation>
    </message>
    <message>
      <source>{seat} look for trouble: {card}.</source>
      <translation>{seat} ищете неприятностей: {card}.</translation>
    </message>
    <message>
      <source>{seat} dies, and the body is looted.</source>
      <translation>{seat} погибает, и соперники делят пожитки.</translation>
    </message>
    <message>
      <source>{seat} die, and the body is looted.</source>
      <translation>{seat} погибаете, и соперники делят пожитки.</translation>
    </message>
    <message>
      <source>The sale brings {gold} gold.</source>
      <translation>Выручка — {gold} голдов.</translation>
    </message>
    <message>
      <source>{seat} rolls {roll} and steals {card} from {rival}.</source>
      <translation>{seat} выбрасывает {roll} и крадёт шмотку {card} у игрока {rival}.</translation>
    </message>
    <message>
      <source>{seat} roll {roll} and steal {card} from {rival}.</source>
      <translation>{seat} выбрасываете {roll} и крадёте шмотку {card} у игрока {rival}.</translation>
    </message>
    <message>
      <source>{seat} rolls {roll} and steals your {card}.</source>
      <translation>{seat} выбрасывает {roll} и крадёт у вас шмотку {card}.</translation>
    </message>
    <message>
      <source>{seat} rolls {roll} and fails to steal {card}.</source>
      <translation>{seat} выбрасывает {roll}: украсть шмотку {card} не удалось.</translation>
    </message>
    <message>
      <source>{seat} roll {roll} and fail to steal {card}.</source>
      <translation>{seat} выбрасываете {roll}: украсть шмотку {card} не удалось.</translation>
    </message>
    <message>
      <source>Arrange your cards, then kick the door.</source>
      <translation>Разберитесь с картами и вышибайте дверь.</translation>
    </message>
    <message>
      <source>No monster. Loot the room, or look for trouble with a monster from your hand.</source>
      <translation>Монстра нет. Обыщите комнату или поищите неприятностей, сыграв монстра с руки.</translation>
    </message>
    <message>
      <source>Lay out or sell what you like, then end your turn.</source>
      <translation>Выложите или продайте что хотите и завершите ход.</translation>
    </message>
    <message>
      <source>{rival} is about to kick the door.</source>
      <translation>{rival} сейчас вышибет дверь.</translation>
    </message>
    <message>
      <source>{rival} has met no monster.</source>
      <translation>{rival} не находит за дверью монстра.</translation>
    </message>
    <message>
      <source>{rival} is about to end the turn.</source>
      <translation>{rival} сейчас завершит ход.</translation>
    </message>
    <message>
      <source>Play a card, ask for help, or settle the fight.</source>
      <translation>Сыграйте карту, попросите о помощи или завершите бой.</translation>
    </message>
    <message>
      <source>Draw, or discard a card to take {card} instead.</source>
      <translation>Тяните из колоды или сбросьте карту, чтобы взять из сброса карту {card}.</translation>
    </message>
    <message>
      <source>Choose what to sell: {gold} gold so far.</source>
      <translation>Выберите, что продать. Пока набралось {gold} голдов.</translation>
    </message>
    <message>
      <source>You may carry only one Big item: part with one.</source>
      <translation>Большую шмотку можно нести только одну: расстаньтесь с лишней.</translation>
    </message>
    <message>
      <source>Items are sold on your own turn, outside a fight (M23).</source>
      <translation>Шмотки продают в свой ход и не в бою (M23).</translation>
    </message>
    <message>
      <source>A card in play keeps you from selling.</source>
      <translation>Карта в игре не даёт вам продавать.</translation>
    </message>
    <message>
      <source>Level 10 can't be bought (M23).</source>
      <translation>10-й уровень купить нельзя (M23).</translation>
    </message>
    <message>
      <source>A level costs 1,000 gold (M23).</source>
      <translation>Уровень стоит 1000 голдов (M23).</translation>
    </message>
    <message>
      <source>A monster is played to look for trouble (M7), or brought into a fight (M31).</source>
      <translation>Монстра играют, когда ищут неприятностей (M7), или вводят в идущий бой (M31).</translation>
    </message>
    <message>
      <source>One at double</source>
      <translation>Одна — вдвое дороже</translation>
    </message>
  </context>
  <context>
    <name>qtgame.games.munchkin.staging</name>
    <message>
      <source>The door is open</source>
      <translation>Дверь открыта</translation>
    </message>
    <message>
      <source>Random Doors in hand</source>
      <translation>Случайных дверей на руке</translation>
    </message>
    <message>
      <source>Random Treasures in hand</source>
      <translation>Случайных сокровищ на руке</translation>
    </message>
    <message>
      <source>Is dealt a new hand, after dying</source>
      <translation>Получит новую руку после смерти</translation>
    </message>
  </context>
  <context>
    <name>qtgame.games.munchkin.vocabulary</name>
    <message numerus="yes">
      <source>draw {n} Door card</source>
      <translation>
        <numerusform>возьмите {n} карту дверей</numerusform>
        <numerusform>возьмите {n} карты дверей</numerusform>
        <numerusform>возьмите {n} карт дверей</numerusform>
      </translation>
    </message>
    <message>
      <source>you die</source>
      <translation>вы погибаете</translation>
    </message>
    <message>
      <source>take it on a roll of {least} or more, or else lose a level</source>
      <translation>при броске от {least} она ваша, иначе потеряйте уровень</translation>
    </message>
    <message>
      <source>Outside a fight, discard a card to pick a rival's small item: {effect}.</source>
      <translation>Вне боя можно сбросить карту и выбрать чужую мелкую шмотку: {effect}.</translation>
    </message>
    <message>
      <source>one item a turn sells at double</source>
      <translation>одна шмотка за ход продаётся вдвое дороже</translation>
    </message>
    <message>
      <source>you may not sell</source>
      <translation>вам нельзя продавать шмотки</translation>
    </message>
    <message>
      <source>instead of a face-up draw, you may swap a card from your hand for the top discard</source>
      <translation>вместо добора в открытую можно обменять карту с руки на верхнюю из сброса</translation>
    </message>
  </context>
  <context>
    <name>qtgame.games.options</name>
    <message>
      <source>First player</source>
      <translation>Первый игрок</translation>
    </message>
    <message>
      <source>Unknown option “{name}”. The options are: {known}.</source>
      <translation>Неизвестный параметр «{name}». Есть параметры: {known}.</translation>
    </message>
  </context>
  <context>
    <name>qtgame.games.patterns</name>
    <message>
      <source>“{name}” must be equal rows of “x” and “.” with one “o”, joined by “/”, not “{value}”.</source>
      <translation>В поле «{name}» нужны ряды одной длины из «x» и «.» с одной «o», через «/», а не «{value}».</translation>
    </message>
    <message>
      <source>“{name}” may reach no further than {reach} cells.</source>
      <translation>В поле «{name}» клетки могут отстоять от бойца не больше чем на {reach}.</translation>
    </message>
  </context>
  <context>
    <name>qtgame.games.problems</name>
    <message>
      <source>It has no name.</source>
      <translation>Нет названия.</translation>
    </message>
    <message>
      <source>It has no English name.</source>
      <translation>Нет английского названия.</translation>
    </message>
    <message>
      <source>It has no Russian name.</source>
      <translation>Нет русского названия.</translation>
    </message>
    <message>
      <source>Race or class</source>
      <translation>Раса или класс</translation>
    </message>
    <message>
      <source>Card</source>
      <translation>Карта</translation>
    </message>
    <message>
      <source>An ability has a line that isn't possible there ({value}). Choose another.</source>
      <translation>В способности есть строка, которая здесь невозможна ({value}). Выберите другую.</translation>
    </message>
    <message>
      <source>Its picture is not in the packs.</source>
      <translation>Выбранной картинки нет в наборах.</translation>
    </message>
    <message>
      <source>“{name}” can't be played. {cause}</source>
      <translation>В «{name}» нельзя играть. {cause}</translation>
    </message>
    <message>
      <source>A card's id can't be empty or start with “@”.</source>
      <translation>Идентификатор карты не может быть пустым или начинаться с «@».</translation>
    </message>
    <message>
      <source>It can't seat {players} or more. {cause}</source>
      <translation>Не хватит на {players} игроков и больше. {cause}</translation>
    </message>
    <message>
      <source>It is over before the first move.</source>
      <translation>Заканчивается раньше первого хода.</translation>
    </message>
    <message>
      <source>It has no card, so nobody can play it.</source>
      <translation>У неё нет ни одной карты, поэтому играть за неё нельзя.</translation>
    </message>
  </context>
  <context>
    <name>qtgame.games.quest.cover</name>
    <message>
      <source>Dungeon Delve</source>
      <translation>Вылазка в подземелье</translation>
    </message>
    <message>
      <source>Explore a growing dungeon, dodge its roaming gangs, reach Level 10 and get home to beat the Boss.</source>
      <translation>Исследуйте растущее подземелье, обходите бродячие банды, дойдите до 10-го уровня и одолейте Босса у Входа.</translation>
    </message>
  </context>
  <context>
    <name>qtgame.games.quest.designs</name>
    <message>
      <source>“arrows” must be six of the letters N, E, S and W, one for each colour, not “{value}”.</source>
      <translation>В поле «arrows» нужны шесть букв из N, E, S и W, по одной на цвет, а не «{value}».</translation>
    </message>
    <message>
      <source>The tile “{name}” already has two faces.</source>
      <translation>У плитки «{name}» уже есть две стороны.</translation>
    </message>
    <message>
      <source>The packs have no Entrance.</source>
      <translation>В наборах нет Входа.</translation>
    </message>
    <message>
      <source>The packs have no plain Boss.</source>
      <translation>В наборах нет простого Босса.</translation>
    </message>
    <message>
      <source>A dungeon needs from 1 to {most} tiles, and the packs have {count}.</source>
      <translation>Для подземелья нужно от 1 до {most} плиток, а в наборах их {count}.</translation>
    </message>
  </context>
  <context>
    <name>qtgame.games.quest.floor_plan</name>
    <message>
      <source>The room “{card}” can't be reached from the Entrance.</source>
      <translation>До комнаты «{card}» не дойти от Входа.</translation>
    </message>
  </context>
  <context>
    <name>qtgame.games.quest.game</name>
    <message>
      <source>Short game: start at Level 3</source>
      <translation>Короткая партия: старт с 3-го уровня</translation>
    </message>
    <message>
      <source>Only one level may be bought in a turn</source>
      <translation>За ход можно купить только один уровень</translation>
    </message>
    <message>
      <source>Gold</source>
      <comment>coins</comment>
      <translation>Голды</translation>
    </message>
    <message>
      <source>Steps</source>
      <comment>phase</comment>
      <translation>Шаги</translation>
    </message>
    <message>
      <source>Monsters</source>
      <comment>phase</comment>
      <translation>Монстры</translation>
    </message>
    <message>
      <source>Monster</source>
      <comment>deck</comment>
      <translation>Монстры|монстров|монстрам|монстров</translation>
    </message>
    <message>
      <source>Intervention</source>
      <comment>deck</comment>
      <translation>Вмешательства|вмешательств|вмешательствам|вмешательства</translation>
    </message>
    <message>
      <source>Monsters</source>
      <translation>Монстры</translation>
    </message>
    <message>
      <source>Interventions</source>
      <translation>Вмешательства</translation>
    </message>
    <message>
      <source>When it is found</source>
      <translation>Когда это найдено</translation>
    </message>
    <message>
      <source>A deal for gold</source>
      <translation>Сделка за голды</translation>
    </message>
    <message>
      <source>A free deal</source>
      <translation>Бесплатная сделка</translation>
    </message>
    <message>
      <source>a race or class has +N</source>
      <translation>расе или классу +N</translation>
    </message>
    <message>
      <source>a race or class has −N</source>
      <translation>расе или классу −N</translation>
    </message>
    <message>
      <source>a race or class has +N dice</source>
      <translation>расе или классу +N кубиков</translation>
    </message>
    <message>
      <source>items with a keyword give +N each</source>
      <translation>шмотки с ключевым словом: по +N</translation>
    </message>
    <message>
      <source>items with a keyword give −N each</source>
      <translation>шмотки с ключевым словом: по −N</translation>
    </message>
    <message>
      <source>items with a keyword give +N dice each</source>
      <translation>шмотки с ключевым словом: по +N кубиков</translation>
    </message>
    <message>
      <source>items with a keyword don't count</source>
      <translation>шмотки с ключевым словом не в счёт</translation>
    </message>
    <message>
      <source>items with a keyword don't count against it</source>
      <translation>шмотки с ключевым словом против него не в счёт</translation>
    </message>
    <message>
      <source>monsters have +N</source>
      <translation>монстрам +N</translation>
    </message>
    <message>
      <source>monsters have −N</source>
      <translation>монстрам −N</translation>
    </message>
    <message>
      <source>monsters have +N dice</source>
      <translation>монстрам +N кубиков</translation>
    </message>
    <message>
      <source>large monsters are kept out</source>
      <translation>крупным монстрам не войти</translation>
    </message>
  </context>
  <context>
    <name>qtgame.games.quest.kinds</name>
    <message>
      <source>Tiny</source>
      <comment>monster</comment>
      <translation>Крошечный</translation>
    </message>
    <message>
      <source>Small</source>
      <comment>monster</comment>
      <translation>Мелкий</translation>
    </message>
    <message>
      <source>Medium</source>
      <comment>monster</comment>
      <translation>Средний</translation>
    </message>
    <message>
      <source>Large</source>
      <comment>monster</comment>
      <translation>Крупный</translation>
    </message>
    <message>
      <source>Roamer</source>
      <translation>Бродяга</translation>
    </message>
    <message>
      <source>Plodder</source>
      <translation>Тихоход</translation>
    </message>
    <message>
      <source>Contrary</source>
      <translation>Упрямец</translation>
    </message>
    <message>
      <source>Hunter</source>
      <translation>Охотник</translation>
    </message>
    <message>
      <source>Smasher</source>
      <translation>Громила</translation>
    </message>
    <message>
      <source>Lurker</source>
      <translation>Домосед</translation>
    </message>
    <message>
      <source>Passage</source>
      <translation>Проход</translation>
    </message>
    <message>
      <source>Door</source>
      <comment>link</comment>
      <translation>Дверь</translation>
    </message>
    <message>
      <source>Locked door</source>
      <translation>Запертая дверь</translation>
    </message>
    <message>
      <source>Hidden door</source>
      <translation>Потайная дверь</translation>
    </message>
    <message>
      <source>Wall</source>
      <translation>Стена</translation>
    </message>
    <message>
      <source>Flagstones</source>
      <translation>Плиты</translation>
    </message>
    <message>
      <source>Bricks</source>
      <translation>Кирпич</translation>
    </message>
    <message>
      <source>Planks</source>
      <translation>Доски</translation>
    </message>
    <message>
      <source>Chequers</source>
      <translation>Шашки</translation>
    </message>
    <message>
      <source>Cobbles</source>
      <translation>Булыжник</translation>
    </message>
    <message>
      <source>Diamonds</source>
      <translation>Ромбы</translation>
    </message>
    <message>
      <source>Rings</source>
      <translation>Кольца</translation>
    </message>
    <message>
      <source>Water</source>
      <translation>Вода</translation>
    </message>
    <message>
      <source>None</source>
      <comment>keyword</comment>
      <translation>Нет</translation>
    </message>
    <message>
      <source>Keyword</source>
      <translation>Ключевое слово</translation>
    </message>
    <message>
      <source>Floor</source>
      <translation>Пол</translation>
    </message>
    <message>
      <source>Movement</source>
      <comment>of a monster</comment>
      <translation>Движение</translation>
    </message>
    <message>
      <source>Room</source>
      <translation>Комната</translation>
    </message>
    <message>
      <source>Entrance</source>
      <translation>Вход</translation>
    </message>
    <message>
      <source>Link</source>
      <translation>Стык</translation>
    </message>
    <message>
      <source>Search</source>
      <translation>Обыск</translation>
    </message>
    <message>
      <source>Least result</source>
      <translation>Наименьший результат</translation>
    </message>
    <message>
      <source>Boss</source>
      <translation>Босс</translation>
    </message>
  </context>
  <context>
    <name>qtgame.games.quest.lines</name>
    <message>
      <source>blue</source>
      <translation>синий|синего|синему|синий</translation>
    </message>
    <message>
      <source>orange</source>
      <translation>оранжевый|оранжевого|оранжевому|оранжевый</translation>
    </message>
    <message>
      <source>green</source>
      <translation>зелёный|зелёного|зелёному|зелёный</translation>
    </message>
    <message>
      <source>pink</source>
      <translation>розовый|розового|розовому|розовый</translation>
    </message>
    <message>
      <source>yellow</source>
      <translation>жёлтый|жёлтого|жёлтому|жёлтый</translation>
    </message>
    <message>
      <source>violet</source>
      <translation>фиолетовый|фиолетового|фиолетовому|фиолетовый</translation>
    </message>
    <message>
      <source>{seat} draws from the {deck} deck.</source>
      <translation>{seat} берёт карту из колоды {deck:gen}.</translation>
    </message>
    <message>
      <source>{seat} walks to {card}.</source>
      <translation>{seat} идёт в комнату {card}.</translation>
    </message>
    <message>
      <source>{seat} walk to {card}.</source>
      <translation>{seat} идёте в комнату {card}.</translation>
    </message>
    <message>
      <source>{seat} discovers {card}.</source>
      <translation>{seat} открывает комнату {card}.</translation>
    </message>
    <message>
      <source>{seat} discover {card}.</source>
      <translation>{seat} открываете комнату {card}.</translation>
    </message>
    <message>
      <source>{seat} is whisked away to {card}.</source>
      <translation>{seat} переносится в комнату {card}.</translation>
    </message>
    <message>
      <source>{seat} are whisked away to {card}.</source>
      <translation>{seat} переноситесь в комнату {card}.</translation>
    </message>
    <message>
      <source>{seat} retreats to {card}.</source>
      <translation>{seat} отступает в комнату {card}.</translation>
    </message>
    <message>
      <source>{seat} retreat to {card}.</source>
      <translation>{seat} отступаете в комнату {card}.</translation>
    </message>
    <message>
      <source>{seat} has no way out, and stays.</source>
      <translation>{seat} остаётся: отступать некуда.</translation>
    </message>
    <message>
      <source>{seat} have no way out, and stay.</source>
      <translation>{seat} остаётесь: отступать некуда.</translation>
    </message>
    <message>
      <source>The dungeon was sealed, so a wall of {card} becomes a hidden door.</source>
      <translation>Подземелье замкнулось, и в стене комнаты {card} появляется потайная дверь.</translation>
    </message>
    <message>
      <source>{card} is discarded, with all that was in it.</source>
      <translation>Комната {card} уходит в сброс со всем содержимым.</translation>
    </message>
    <message>
      <source>{card} and {other} change places.</source>
      <translation>Комнаты {card} и {other} меняются местами.</translation>
    </message>
    <message>
      <source>{card} appears in {other}. The colour die shows {colour}.</source>
      <translation>{card} появляется в комнате {other}. На цветном кубике — {colour}.</translation>
    </message>
    <message>
      <source>{card} doesn't fit in the room, and is discarded.</source>
      <translation>{card} не помещается в комнате и уходит в сброс.</translation>
    </message>
    <message>
      <source>{seat} makes {card} {colour}.</source>
      <translation>{seat} даёт монстру {card} {colour:acc} цвет.</translation>
    </message>
    <message>
      <source>{seat} make {card} {colour}.</source>
      <translation>{seat} даёте монстру {card} {colour:acc} цвет.</translation>
    </message>
    <message>
      <source>The monsters follow {colour}. On the move: {count}.</source>
      <translation>Монстрам выпал {colour}. В пути: {count}.</translation>
    </message>
    <message numerus="yes">
      <source>A gang of {n} gathers in {card}.</source>
      <translation>
        <numerusform>В комнате {card} собирается банда: {n} монстр.</numerusform>
        <numerusform>В комнате {card} собирается банда: {n} монстра.</numerusform>
        <numerusform>В комнате {card} собирается банда: {n} монстров.</numerusform>
      </translation>
    </message>
    <message>
      <source>{card} moves to {other}.</source>
      <translation>{card} переходит в комнату {other}.</translation>
    </message>
    <message>
      <source>{card} walks in on {rival}.</source>
      <translation>{card} вваливается к игроку {rival}.</translation>
    </message>
    <message>
      <source>{card} walks in on you.</source>
      <translation>{card} вваливается к вам.</translation>
    </message>
    <message>
      <source>{seat} makes a deal in {card} for {gold} gold.</source>
      <translation>{seat} заключает сделку в комнате {card} за {gold} голдов.</translation>
    </message>
    <message>
      <source>{seat} make a deal in {card} for {gold} gold.</source>
      <translation>{seat} заключаете сделку в комнате {card} за {gold} голдов.</translation>
    </message>
    <message>
      <source>{seat} makes a deal in {card}.</source>
      <translation>{seat} заключает сделку в комнате {card}.</translation>
    </message>
    <message>
      <source>{seat} make a deal in {card}.</source>
      <translation>{seat} заключаете сделку в комнате {card}.</translation>
    </message>
    <message>
      <source>{seat} searches, with a result of {result}: {card}.</source>
      <translation>{seat} обыскивает комнату, результат {result}: {card}.</translation>
    </message>
    <message>
      <source>{seat} search, with a result of {result}: {card}.</source>
      <translation>{seat} обыскиваете комнату, результат {result}: {card}.</translation>
    </message>
    <message>
      <source>{card} is ransacked.</source>
      <translation>Комната {card} перерыта.</translation>
    </message>
    <message>
      <source>{card} is looted out.</source>
      <translation>Комната {card} обчищена.</translation>
    </message>
    <message>
      <source>{seat} drops {card} in {other}.</source>
      <translation>{seat} оставляет шмотку {card} в комнате {other}.</translation>
    </message>
    <message>
      <source>{seat} drop {card} in {other}.</source>
      <translation>{seat} оставляете шмотку {card} в комнате {other}.</translation>
    </message>
    <message>
      <source>{seat} picks up {card}.</source>
      <translation>{seat} подбирает шмотку {card}.</translation>
    </message>
    <message>
      <source>{seat} pick up {card}.</source>
      <translation>{seat} подбираете шмотку {card}.</translation>
    </message>
    <message>
      <source>{seat} picks up {gold} gold.</source>
      <translation>{seat} подбирает {gold} голдов.</translation>
    </message>
    <message>
      <source>{seat} pick up {gold} gold.</source>
      <translation>{seat} подбираете {gold} голдов.</translation>
    </message>
    <message>
      <source>{seat} gains {gold} gold.</source>
      <translation>{seat} получает {gold} голдов.</translation>
    </message>
    <message>
      <source>{seat} gain {gold} gold.</source>
      <translation>{seat} получаете {gold} голдов.</translation>
    </message>
    <message>
      <source>{seat} loses {gold} gold.</source>
      <translation>{seat} теряет {gold} голдов.</translation>
    </message>
    <message>
      <source>{seat} lose {gold} gold.</source>
      <translation>{seat} теряете {gold} голдов.</translation>
    </message>
    <message numerus="yes">
      <source>{seat} gains {n} step.</source>
      <translation>
        <numerusform>{seat} получает {n} шаг.</numerusform>
        <numerusform>{seat} получает {n} шага.</numerusform>
        <numerusform>{seat} получает {n} шагов.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{seat} gain {n} step.</source>
      <translation>
        <numerusform>{seat} получаете {n} шаг.</numerusform>
        <numerusform>{seat} получаете {n} шага.</numerusform>
        <numerusform>{seat} получаете {n} шагов.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{seat} loses {n} step.</source>
      <translation>
        <numerusform>{seat} теряет {n} шаг.</numerusform>
        <numerusform>{seat} теряет {n} шага.</numerusform>
        <numerusform>{seat} теряет {n} шагов.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{seat} lose {n} step.</source>
      <translation>
        <numerusform>{seat} теряете {n} шаг.</numerusform>
        <numerusform>{seat} теряете {n} шага.</numerusform>
        <numerusform>{seat} теряете {n} шагов.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{seat} buys {n} level, paying {gold} in coins.</source>
      <translation>
        <numerusform>{seat} покупает {n} уровень, доплатив голдами {gold}.</numerusform>
        <numerusform>{seat} покупает {n} уровня, доплатив голдами {gold}.</numerusform>
        <numerusform>{seat} покупает {n} уровней, доплатив голдами {gold}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{seat} buy {n} level, paying {gold} in coins.</source>
      <translation>
        <numerusform>{seat} покупаете {n} уровень, доплатив голдами {gold}.</numerusform>
        <numerusform>{seat} покупаете {n} уровня, доплатив голдами {gold}.</numerusform>
        <numerusform>{seat} покупаете {n} уровней, доплатив голдами {gold}.</numerusform>
      </translation>
    </message>
    <message>
      <source>{seat} fights in {card}.</source>
      <translation>{seat} вступает в бой в комнате {card}.</translation>
    </message>
    <message>
      <source>{seat} fight in {card}.</source>
      <translation>{seat} вступаете в бой в комнате {card}.</translation>
    </message>
    <message>
      <source>{seat} calls out the Boss: {card}.</source>
      <translation>{seat} вызывает Босса: {card}.</translation>
    </message>
    <message>
      <source>{seat} call out the Boss: {card}.</source>
      <translation>{seat} вызываете Босса: {card}.</translation>
    </message>
    <message>
      <source>{seat} joins the fight.</source>
      <translation>{seat} вступает в бой.</translation>
    </message>
    <message>
      <source>{seat} join the fight.</source>
      <translation>{seat} вступаете в бой.</translation>
    </message>
    <message>
      <source>{card} joins the fight.</source>
      <translation>{card} вступает в бой.</translation>
    </message>
    <message>
      <source>{seat} rolls {own}, and the monsters {theirs}.</source>
      <translation>{seat} выбрасывает {own}, монстры — {theirs}.</translation>
    </message>
    <message>
      <source>{seat} roll {own}, and the monsters {theirs}.</source>
      <translation>{seat} выбрасываете {own}, монстры — {theirs}.</translation>
    </message>
    <message>
      <source>A die goes from {old} to {new}.</source>
      <translation>На кубике было {old}, стало {new}.</translation>
    </message>
    <message>
      <source>{seat} wins, {own} to {theirs}.</source>
      <translation>{seat} побеждает: {own} против {theirs}.</translation>
    </message>
    <message>
      <source>{seat} win, {own} to {theirs}.</source>
      <translation>{seat} побеждаете: {own} против {theirs}.</translation>
    </message>
    <message>
      <source>{seat} loses, {own} to {theirs}.</source>
      <translation>{seat} проигрывает: {own} против {theirs}.</translation>
    </message>
    <message>
      <source>{seat} lose, {own} to {theirs}.</source>
      <translation>{seat} проигрываете: {own} против {theirs}.</translation>
    </message>
    <message numerus="yes">
      <source>{seat} regains {n} health.</source>
      <translation>
        <numerusform>{seat} восстанавливает {n} здоровья.</numerusform>
        <numerusform>{seat} восстанавливает {n} здоровья.</numerusform>
        <numerusform>{seat} восстанавливает {n} здоровья.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{seat} regain {n} health.</source>
      <translation>
        <numerusform>{seat} восстанавливаете {n} здоровья.</numerusform>
        <numerusform>{seat} восстанавливаете {n} здоровья.</numerusform>
        <numerusform>{seat} восстанавливаете {n} здоровья.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{seat} loses {n} health.</source>
      <translation>
        <numerusform>{seat} теряет {n} здоровья.</numerusform>
        <numerusform>{seat} теряет {n} здоровья.</numerusform>
        <numerusform>{seat} теряет {n} здоровья.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{seat} lose {n} health.</source>
      <translation>
        <numerusform>{seat} теряете {n} здоровья.</numerusform>
        <numerusform>{seat} теряете {n} здоровья.</numerusform>
        <numerusform>{seat} теряете {n} здоровья.</numerusform>
      </translation>
    </message>
    <message>
      <source>{seat} dies, leaving items and gold in {card}.</source>
      <translation>{seat} погибает; шмотки и голды остаются в комнате {card}.</translation>
    </message>
    <message>
      <source>{seat} die, leaving items and gold in {card}.</source>
      <translation>{seat} погибаете; шмотки и голды остаются в комнате {card}.</translation>
    </message>
    <message>
      <source>Monsters are in your room. Arrange your cards, then fight.</source>
      <translation>В вашей комнате монстры. Разберитесь с картами — и в бой.</translation>
    </message>
    <message numerus="yes">
      <source>Pick a room to walk to, or stay. You have {n} step left.</source>
      <translation>
        <numerusform>Выберите, куда идти. У вас {n} шаг.</numerusform>
        <numerusform>Выберите, куда идти. У вас {n} шага.</numerusform>
        <numerusform>Выберите, куда идти. У вас {n} шагов.</numerusform>
      </translation>
    </message>
    <message>
      <source>{rival} is starting a turn.</source>
      <translation>{rival} начинает ход.</translation>
    </message>
    <message>
      <source>{rival} has spent a step.</source>
      <translation>{rival} тратит шаг.</translation>
    </message>
    <message>
      <source>Play a card, ask for help, or roll the dice.</source>
      <translation>Сыграйте карту, позовите на помощь или бросайте кубики.</translation>
    </message>
    <message>
      <source>The dice are down.</source>
      <translation>Кубики брошены.</translation>
    </message>
    <message>
      <source>{rival} has rolled. Interfere?</source>
      <translation>Кубики игрока {rival} брошены. Вмешаться?</translation>
    </message>
    <message>
      <source>{card}: turn the tile to aim its arrows, then set it.</source>
      <translation>{card}: поверните плитку, чтобы направить стрелки, и положите её.</translation>
    </message>
    <message>
      <source>Nobody is {colour}. Pick the player whose colour {card} takes.</source>
      <translation>Выпал ничей цвет: {colour}. Чей цвет получит {card}?</translation>
    </message>
    <message>
      <source>Pick a room to retreat to.</source>
      <translation>Выберите, куда отступить.</translation>
    </message>
    <message>
      <source>Pick up what you like.</source>
      <translation>Подберите, что хотите.</translation>
    </message>
    <message numerus="yes">
      <source>Your backpack holds only {n} item. Drop one here.</source>
      <translation>
        <numerusform>В рюкзак влезает только {n} шмотка. Оставьте одну здесь.</numerusform>
        <numerusform>В рюкзак влезает только {n} шмотки. Оставьте одну здесь.</numerusform>
        <numerusform>В рюкзак влезает только {n} шмоток. Оставьте одну здесь.</numerusform>
      </translation>
    </message>
    <message>
      <source>{card}: choose an item to sell for {rate}% of its price.</source>
      <translation>{card}: выберите шмотку, чтобы продать её за {rate}% цены.</translation>
    </message>
    <message>
      <source>{card}: pick a room to go to.</source>
      <translation>{card}: выберите, в какую комнату перенестись.</translation>
    </message>
    <message>
      <source>Pick a room to lead {card} to.</source>
      <translation>Выберите, куда отвести монстра {card}.</translation>
    </message>
    <message>
      <source>Pick a room to swap with {card}.</source>
      <translation>Выберите, с чем поменять местами комнату {card}.</translation>
    </message>
    <message>
      <source>{card}: pick a monster to bring into your room.</source>
      <translation>{card}: выберите, какого монстра позвать в свою комнату.</translation>
    </message>
    <message>
      <source>It waits for your own turn.</source>
      <translation>Это можно только в свой ход.</translation>
    </message>
    <message>
      <source>It reaches only the same or an adjacent room (Q25).</source>
      <translation>Достаёт только до своей или смежной комнаты (Q25).</translation>
    </message>
    <message>
      <source>It is played right after a fight's dice (Q24).</source>
      <translation>Играется сразу после броска кубиков в бою (Q24).</translation>
    </message>
    <message>
      <source>It is played in a fight, before the dice (Q24).</source>
      <translation>Играется в бою, до броска кубиков (Q24).</translation>
    </message>
    <message>
      <source>It is played just before a Run Away roll (Q33).</source>
      <translation>Играется прямо перед броском на смывку (Q33).</translation>
    </message>
    <message>
      <source>It is played right after the card that it answers (Q33).</source>
      <translation>Играется сразу после карты, на которую отвечает (Q33).</translation>
    </message>
    <message>
      <source>Trading takes the same or adjacent rooms, and neither player in a fight (Q16).</source>
      <translation>Меняться можно в одной комнате или в смежных, если ни один из двоих не в бою (Q16).</translation>
    </message>
    <message>
      <source>Choose an item, or some gold.</source>
      <translation>Выберите шмотку или голды.</translation>
    </message>
    <message>
      <source>It is promised to your helper (Q25).</source>
      <translation>Это обещано помощнику (Q25).</translation>
    </message>
    <message>
      <source>Only the main fighter asks for help, and only one player helps (Q25).</source>
      <translation>Помощи просит только тот, кто начал бой, а помогает только один игрок (Q25).</translation>
    </message>
    <message>
      <source>No help is allowed in this fight.</source>
      <translation>В этом бою помощь запрещена.</translation>
    </message>
    <message>
      <source>Help is asked for only while victory is uncertain (Q25).</source>
      <translation>Помощи просят, только пока победа под вопросом (Q25).</translation>
    </message>
    <message>
      <source>It needs a room free of monsters (Q11, Q12).</source>
      <translation>Нужна комната без монстров (Q11, Q12).</translation>
    </message>
    <message>
      <source>You have no step left for that.</source>
      <translation>На это не осталось шага.</translation>
    </message>
    <message>
      <source>You have too little gold for it.</source>
      <translation>На это не хватает голдов.</translation>
    </message>
    <message>
      <source>This room can't be searched (Q12).</source>
      <translation>Эту комнату нельзя обыскивать (Q12).</translation>
    </message>
    <message>
      <source>This room is looted out (Q12).</source>
      <translation>Эта комната обчищена (Q12).</translation>
    </message>
    <message>
      <source>Nothing lies here.</source>
      <translation>Здесь ничего не лежит.</translation>
    </message>
    <message>
      <source>Levels are bought on your own turn, outside a fight (Q15).</source>
      <translation>Уровни покупают в свой ход, вне боя (Q15).</translation>
    </message>
    <message>
      <source>Level 10 can't be bought (Q15).</source>
      <translation>10-й уровень купить нельзя (Q15).</translation>
    </message>
    <message>
      <source>Only one level may be bought in a turn (Q15).</source>
      <translation>За ход можно купить только один уровень (Q15).</translation>
    </message>
    <message>
      <source>A level costs 1,000 in gold and items (Q15).</source>
      <translation>Уровень стоит 1000 голдами и шмотками (Q15).</translation>
    </message>
    <message>
      <source>The Boss meets a Level 10 player in the Entrance (Q27).</source>
      <translation>Босс выходит только к игроку 10-го уровня, стоящему у Входа (Q27).</translation>
    </message>
    <message>
      <source>The Boss is fought once a turn at most (Q27).</source>
      <translation>С Боссом бьются не чаще раза за ход (Q27).</translation>
    </message>
    <message>
      <source>Steps in a turn</source>
      <translation>Шагов за ход</translation>
    </message>
    <message>
      <source>Big items after the first</source>
      <translation>Большие шмотки сверх первой</translation>
    </message>
    <message>
      <source>One step at least</source>
      <translation>Не меньше одного шага</translation>
    </message>
    <message>
      <source>Banned in {card}</source>
      <translation>Запрет: {card}</translation>
    </message>
    <message>
      <source>A die for each player</source>
      <translation>По кубику на игрока</translation>
    </message>
    <message>
      <source>A die for each monster</source>
      <translation>По кубику на монстра</translation>
    </message>
    <message>
      <source>Ransacked</source>
      <translation>Перерыта</translation>
    </message>
    <message>
      <source>The winner beat the Boss.</source>
      <translation>Победитель одолел Босса.</translation>
    </message>
    <message>
      <source>Everyone was dead at once, so the monsters win.</source>
      <translation>Все погибли разом, и победили монстры.</translation>
    </message>
    <message>
      <source>The last round ended with the Boss unbeaten.</source>
      <translation>Последний раунд кончился, а Босс не побеждён.</translation>
    </message>
  </context>
  <context>
    <name>qtgame.games.quest.map_verbs</name>
    <message>
      <source>go to any explored room</source>
      <translation>перенеситесь в любую открытую комнату</translation>
    </message>
    <message>
      <source>go to the Entrance, unless in a fight</source>
      <translation>перенеситесь ко Входу, если вы не в бою</translation>
    </message>
    <message>
      <source>go to a random room, unless in a fight</source>
      <translation>перенеситесь в случайную комнату, если вы не в бою</translation>
    </message>
    <message numerus="yes">
      <source>lead it {n} room</source>
      <translation>
        <numerusform>отведите его не дальше чем на {n} комнату</numerusform>
        <numerusform>отведите его не дальше чем на {n} комнаты</numerusform>
        <numerusform>отведите его не дальше чем на {n} комнат</numerusform>
      </translation>
    </message>
    <message>
      <source>it flees to a random room next door</source>
      <translation>он удирает в случайную соседнюю комнату</translation>
    </message>
    <message>
      <source>its monsters flee next door, at random</source>
      <translation>её монстры разбегаются по соседним комнатам</translation>
    </message>
    <message>
      <source>swap it with another, contents and all</source>
      <translation>поменяйте её местами с другой, с содержимым</translation>
    </message>
    <message>
      <source>discard it, contents and all</source>
      <translation>сбросьте её с содержимым</translation>
    </message>
    <message>
      <source>a new monster appears in your room</source>
      <translation>в вашей комнате появляется новый монстр</translation>
    </message>
    <message>
      <source>bring a monster from the discards into your room</source>
      <translation>позовите в свою комнату монстра из сброса</translation>
    </message>
  </context>
  <context>
    <name>qtgame.games.quest.script_words</name>
    <message numerus="yes">
      <source>{n} gold</source>
      <comment>at least</comment>
      <translation>
        <numerusform>{n} голда</numerusform>
        <numerusform>{n} голдов</numerusform>
        <numerusform>{n} голдов</numerusform>
      </translation>
    </message>
    <message>
      <source>{who} reached {room}</source>
      <translation>{who} фигурка стоит в комнате {room}</translation>
    </message>
    <message>
      <source>{card} is not on the map</source>
      <translation>в подземелье нет монстра {card}</translation>
    </message>
    <message numerus="yes">
      <source>the map has at most {n} monster</source>
      <translation>
        <numerusform>в подземелье не больше {n} монстра</numerusform>
        <numerusform>в подземелье не больше {n} монстров</numerusform>
        <numerusform>в подземелье не больше {n} монстров</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>the map has at least {n} room</source>
      <translation>
        <numerusform>в подземелье не меньше {n} комнаты</numerusform>
        <numerusform>в подземелье не меньше {n} комнат</numerusform>
        <numerusform>в подземелье не меньше {n} комнат</numerusform>
      </translation>
    </message>
    <message>
      <source>{card} appears in {room}</source>
      <translation>{card} появляется в комнате {room}</translation>
    </message>
  </context>
  <context>
    <name>qtgame.games.quest.staging</name>
    <message>
      <source>“{card}” needs a monster that was put in its room before it.</source>
      <translation>Для карты «{card}» нужен монстр, поставленный в эту комнату раньше неё.</translation>
    </message>
    <message>
      <source>Everyone starts dead.</source>
      <translation>Все начинают мёртвыми.</translation>
    </message>
    <message>
      <source>Steps already taken</source>
      <translation>Уже сделано шагов</translation>
    </message>
    <message>
      <source>Random Interventions in hand</source>
      <translation>Случайных карт вмешательства на руке</translation>
    </message>
    <message>
      <source>Quarter turns</source>
      <translation>Поворотов на четверть</translation>
    </message>
    <message>
      <source>Finds made</source>
      <translation>Сделано находок</translation>
    </message>
    <message>
      <source>On the map</source>
      <translation>В подземелье</translation>
    </message>
    <message>
      <source>On a monster</source>
      <translation>На монстре</translation>
    </message>
    <message>
      <source>Lying in a room</source>
      <translation>Лежит в комнате</translation>
    </message>
    <message>
      <source>A player's figure</source>
      <translation>Фигурка игрока</translation>
    </message>
    <message>
      <source>Next to be found</source>
      <translation>Найдётся следующей</translation>
    </message>
  </context>
  <context>
    <name>qtgame.games.quest.verbs</name>
    <message>
      <source>half its price</source>
      <translation>полцены</translation>
    </message>
    <message>
      <source>its price</source>
      <translation>полную цену</translation>
    </message>
    <message>
      <source>twice its price</source>
      <translation>двойную цену</translation>
    </message>
    <message numerus="yes">
      <source>go up {n} level (not to 10)</source>
      <translation>
        <numerusform>+{n} уровень (кроме 10-го)</numerusform>
        <numerusform>+{n} уровня (кроме 10-го)</numerusform>
        <numerusform>+{n} уровней (кроме 10-го)</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>draw {n} Intervention</source>
      <translation>
        <numerusform>возьмите {n} вмешательство</numerusform>
        <numerusform>возьмите {n} вмешательства</numerusform>
        <numerusform>возьмите {n} вмешательств</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>heal {n}</source>
      <translation>
        <numerusform>+{n} здоровья</numerusform>
        <numerusform>+{n} здоровья</numerusform>
        <numerusform>+{n} здоровья</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>lose {n} health</source>
      <translation>
        <numerusform>−{n} здоровья</numerusform>
        <numerusform>−{n} здоровья</numerusform>
        <numerusform>−{n} здоровья</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>lose {n} health (never your last)</source>
      <translation>
        <numerusform>−{n} здоровья (кроме последнего)</numerusform>
        <numerusform>−{n} здоровья (кроме последнего)</numerusform>
        <numerusform>−{n} здоровья (кроме последнего)</numerusform>
      </translation>
    </message>
    <message>
      <source>gain {gold} gold</source>
      <translation>получите {gold} голдов</translation>
    </message>
    <message>
      <source>lose {gold} gold</source>
      <translation>потеряйте {gold} голдов</translation>
    </message>
    <message>
      <source>take {gold} of their gold</source>
      <translation>заберите у него {gold} голдов</translation>
    </message>
    <message>
      <source>sell an item for {rate}</source>
      <translation>продайте шмотку за {rate}</translation>
    </message>
    <message numerus="yes">
      <source>gain {n} step</source>
      <translation>
        <numerusform>получите {n} шаг</numerusform>
        <numerusform>получите {n} шага</numerusform>
        <numerusform>получите {n} шагов</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>lose {n} step</source>
      <translation>
        <numerusform>потеряйте {n} шаг</numerusform>
        <numerusform>потеряйте {n} шага</numerusform>
        <numerusform>потеряйте {n} шагов</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>+{n} die to either side</source>
      <translation>
        <numerusform>+{n} кубик любой стороне</numerusform>
        <numerusform>+{n} кубика любой стороне</numerusform>
        <numerusform>+{n} кубиков любой стороне</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>+{n} die to you</source>
      <translation>
        <numerusform>+{n} кубик вам</numerusform>
        <numerusform>+{n} кубика вам</numerusform>
        <numerusform>+{n} кубиков вам</numerusform>
      </translation>
    </message>
    <message>
      <source>roll it again</source>
      <translation>перебросьте его</translation>
    </message>
    <message>
      <source>turn it upside down</source>
      <translation>переверните его</translation>
    </message>
    <message numerus="yes">
      <source>+{n} to it, up to 6</source>
      <translation>
        <numerusform>+{n} к нему, но не выше 6</numerusform>
        <numerusform>+{n} к нему, но не выше 6</numerusform>
        <numerusform>+{n} к нему, но не выше 6</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>−{n} to it, down to 1</source>
      <translation>
        <numerusform>−{n} к нему, но не ниже 1</numerusform>
        <numerusform>−{n} к нему, но не ниже 1</numerusform>
        <numerusform>−{n} к нему, но не ниже 1</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>qtgame.games.quest.vocabulary</name>
    <message>
      <source>Flaming</source>
      <translation>Огненная</translation>
    </message>
    <message>
      <source>flaming items</source>
      <translation>огненные шмотки</translation>
    </message>
    <message>
      <source>Icy</source>
      <translation>Ледяная</translation>
    </message>
    <message>
      <source>icy items</source>
      <translation>ледяные шмотки</translation>
    </message>
    <message>
      <source>Holy</source>
      <translation>Святая</translation>
    </message>
    <message>
      <source>holy items</source>
      <translation>святые шмотки</translation>
    </message>
    <message>
      <source>Shiny</source>
      <translation>Блестящая</translation>
    </message>
    <message>
      <source>shiny items</source>
      <translation>блестящие шмотки</translation>
    </message>
    <message>
      <source>Smelly</source>
      <translation>Вонючая</translation>
    </message>
    <message>
      <source>smelly items</source>
      <translation>вонючие шмотки</translation>
    </message>
    <message>
      <source>Loud</source>
      <translation>Громкая</translation>
    </message>
    <message>
      <source>loud items</source>
      <translation>громкие шмотки</translation>
    </message>
    <message>
      <source>tiny monsters</source>
      <translation>крошечные монстры|крошечных монстров|крошечным монстрам|крошечных монстров</translation>
    </message>
    <message>
      <source>small monsters</source>
      <translation>мелкие монстры|мелких монстров|мелким монстрам|мелких монстров</translation>
    </message>
    <message>
      <source>medium monsters</source>
      <translation>средние монстры|средних монстров|средним монстрам|средних монстров</translation>
    </message>
    <message>
      <source>large monsters</source>
      <translation>крупные монстры|крупных монстров|крупным монстрам|крупных монстров</translation>
    </message>
    <message>
      <source>monsters</source>
      <translation>монстры|монстров|монстрам|монстров</translation>
    </message>
    <message>
      <source>undead monsters</source>
      <translation>нежить|нежити|нежити|нежить</translation>
    </message>
    <message>
      <source>only tiny monsters fit</source>
      <translation>влезают только крошечные монстры</translation>
    </message>
    <message>
      <source>only tiny and small monsters fit</source>
      <translation>влезают только крошечные и мелкие монстры</translation>
    </message>
    <message>
      <source>large monsters don't fit</source>
      <translation>крупные монстры не влезают</translation>
    </message>
    <message>
      <source>a d10 is at most your Level</source>
      <translation>на d10 не больше вашего уровня</translation>
    </message>
    <message>
      <source>you use {keyword}</source>
      <translation>у вас в ходу {keyword}</translation>
    </message>
    <message>
      <source>you fight {size}</source>
      <translation>вы бьётесь против {size:gen}</translation>
    </message>
    <message numerus="yes">
      <source>you have {n} health or more</source>
      <translation>
        <numerusform>здоровья у вас {n} или больше</numerusform>
        <numerusform>здоровья у вас {n} или больше</numerusform>
        <numerusform>здоровья у вас {n} или больше</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>you have {n} health or less</source>
      <translation>
        <numerusform>здоровья у вас {n} или меньше</numerusform>
        <numerusform>здоровья у вас {n} или меньше</numerusform>
        <numerusform>здоровья у вас {n} или меньше</numerusform>
      </translation>
    </message>
    <message>
      <source>On your turn: {effect}.</source>
      <translation>В свой ход: {effect}.</translation>
    </message>
    <message>
      <source>On a monster on the map: {effect}.</source>
      <translation>На монстра в подземелье: {effect}.</translation>
    </message>
    <message>
      <source>On a room: {effect}.</source>
      <translation>На комнату: {effect}.</translation>
    </message>
    <message>
      <source>On a die of a fight: {effect}.</source>
      <translation>На кубик в бою: {effect}.</translation>
    </message>
    <message>
      <source>Once on your turn, discard a card: {effect}.</source>
      <translation>Раз в свой ход можно сбросить карту: {effect}.</translation>
    </message>
    <message>
      <source>Once on your turn, discard a card to pick a rival nearby: {effect}.</source>
      <translation>Раз в свой ход можно сбросить карту и выбрать соперника рядом: {effect}.</translation>
    </message>
    <message numerus="yes">
      <source>Discard {n} card a fight to pick a monster: {effect}.</source>
      <translation>
        <numerusform>Можно сбросить {n} карту за бой и выбрать монстра: {effect}.</numerusform>
        <numerusform>Можно сбросить до {n} карт за бой и за каждую выбрать монстра: {effect}.</numerusform>
        <numerusform>Можно сбросить до {n} карт за бой и за каждую выбрать монстра: {effect}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Discard {n} card a fight to pick a die: {effect}.</source>
      <translation>
        <numerusform>Можно сбросить {n} карту за бой и выбрать кубик: {effect}.</numerusform>
        <numerusform>Можно сбросить до {n} карт за бой и за каждую выбрать кубик: {effect}.</numerusform>
        <numerusform>Можно сбросить до {n} карт за бой и за каждую выбрать кубик: {effect}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>+{n} die in a fight</source>
      <translation>
        <numerusform>+{n} кубик в бою</numerusform>
        <numerusform>+{n} кубика в бою</numerusform>
        <numerusform>+{n} кубиков в бою</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>search +{n}</source>
      <translation>
        <numerusform>обыск +{n}</numerusform>
        <numerusform>обыск +{n}</numerusform>
        <numerusform>обыск +{n}</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>search −{n}</source>
      <translation>
        <numerusform>обыск −{n}</numerusform>
        <numerusform>обыск −{n}</numerusform>
        <numerusform>обыск −{n}</numerusform>
      </translation>
    </message>
    <message>
      <source>Big items cost you no steps</source>
      <translation>большие шмотки не отнимают шагов</translation>
    </message>
    <message numerus="yes">
      <source>+{n} step</source>
      <translation>
        <numerusform>+{n} шаг</numerusform>
        <numerusform>+{n} шага</numerusform>
        <numerusform>+{n} шагов</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>−{n} step</source>
      <translation>
        <numerusform>−{n} шаг</numerusform>
        <numerusform>−{n} шага</numerusform>
        <numerusform>−{n} шагов</numerusform>
      </translation>
    </message>
    <message>
      <source>locked doors cost you 1 step</source>
      <translation>запертые двери стоят вам 1 шаг</translation>
    </message>
    <message>
      <source>hidden doors cost you 1 step</source>
      <translation>потайные двери стоят вам 1 шаг</translation>
    </message>
    <message>
      <source>you may pass a wall between rooms for 3 steps</source>
      <translation>можно пройти сквозь стену между комнатами за 3 шага</translation>
    </message>
    <message numerus="yes">
      <source>your backpack holds {n} more</source>
      <translation>
        <numerusform>в рюкзак влезает на {n} больше</numerusform>
        <numerusform>в рюкзак влезает на {n} больше</numerusform>
        <numerusform>в рюкзак влезает на {n} больше</numerusform>
      </translation>
    </message>
    <message>
      <source>rooms put no penalties or bans on you</source>
      <translation>штрафы и запреты комнат вас не касаются</translation>
    </message>
    <message numerus="yes">
      <source>it rolls {n} more die</source>
      <translation>
        <numerusform>у монстра на {n} кубик больше</numerusform>
        <numerusform>у монстра на {n} кубика больше</numerusform>
        <numerusform>у монстра на {n} кубиков больше</numerusform>
      </translation>
    </message>
    <message>
      <source>{keyword} don't count against it</source>
      <translation>{keyword} в этом бою не в счёт</translation>
    </message>
    <message numerus="yes">
      <source>{who} +{n}</source>
      <translation>
        <numerusform>{who} +{n}</numerusform>
        <numerusform>{who} +{n}</numerusform>
        <numerusform>{who} +{n}</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{who} −{n}</source>
      <translation>
        <numerusform>{who} −{n}</numerusform>
        <numerusform>{who} −{n}</numerusform>
        <numerusform>{who} −{n}</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{who} +{n} die</source>
      <translation>
        <numerusform>{who} +{n} кубик</numerusform>
        <numerusform>{who} +{n} кубика</numerusform>
        <numerusform>{who} +{n} кубиков</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{keyword} +{n} each</source>
      <translation>
        <numerusform>{keyword}: по +{n}</numerusform>
        <numerusform>{keyword}: по +{n}</numerusform>
        <numerusform>{keyword}: по +{n}</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{keyword} −{n} each</source>
      <translation>
        <numerusform>{keyword}: по −{n}</numerusform>
        <numerusform>{keyword}: по −{n}</numerusform>
        <numerusform>{keyword}: по −{n}</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{keyword} +{n} die each</source>
      <translation>
        <numerusform>{keyword}: +{n} кубик за каждую</numerusform>
        <numerusform>{keyword}: +{n} кубика за каждую</numerusform>
        <numerusform>{keyword}: +{n} кубиков за каждую</numerusform>
      </translation>
    </message>
    <message>
      <source>{keyword} don't count</source>
      <translation>{keyword} не в счёт</translation>
    </message>
    <message numerus="yes">
      <source>{sort} +{n}</source>
      <translation>
        <numerusform>{sort} +{n}</numerusform>
        <numerusform>{sort} +{n}</numerusform>
        <numerusform>{sort} +{n}</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{sort} −{n}</source>
      <translation>
        <numerusform>{sort} −{n}</numerusform>
        <numerusform>{sort} −{n}</numerusform>
        <numerusform>{sort} −{n}</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{sort} +{n} die</source>
      <translation>
        <numerusform>{sort} +{n} кубик</numerusform>
        <numerusform>{sort} +{n} кубика</numerusform>
        <numerusform>{sort} +{n} кубиков</numerusform>
      </translation>
    </message>
    <message>
      <source>{size}</source>
      <translation>{size}</translation>
    </message>
    <message>
      <source>no searching</source>
      <translation>обыск запрещён</translation>
    </message>
    <message>
      <source>On entering: {effect}.</source>
      <translation>При входе: {effect}.</translation>
    </message>
    <message>
      <source>Deal, {gold} gold: {effect}.</source>
      <translation>Сделка за {gold}: {effect}.</translation>
    </message>
    <message>
      <source>Deal: {effect}.</source>
      <translation>Сделка: {effect}.</translation>
    </message>
  </context>
  <context>
    <name>qtgame.games.registry</name>
    <message>
      <source>Unknown game “{name}”. The games are: {known}.</source>
      <translation>Неизвестная игра «{name}». Есть игры: {known}.</translation>
    </message>
  </context>
  <context>
    <name>qtgame.games.scenarios.checks</name>
    <message>
      <source>Easy</source>
      <comment>challenge</comment>
      <translation>Простая</translation>
    </message>
    <message>
      <source>Tricky</source>
      <translation>С подвохом</translation>
    </message>
    <message>
      <source>Hard</source>
      <comment>challenge</comment>
      <translation>Трудная</translation>
    </message>
    <message>
      <source>{game} has no scenarios.</source>
      <translation>В игре «{game}» не бывает сценариев.</translation>
    </message>
    <message>
      <source>Unknown scenario “{name}”. The scenarios are: {known}.</source>
      <translation>Неизвестный сценарий «{name}». Есть сценарии: {known}.</translation>
    </message>
    <message>
      <source>Unknown scenario “{name}”. The packs in play have none.</source>
      <translation>Неизвестный сценарий «{name}». В выбранных наборах сценариев нет.</translation>
    </message>
    <message>
      <source>A tutorial has up to {most} steps.</source>
      <translation>Шагов в обучении может быть не больше {most}.</translation>
    </message>
    <message>
      <source>A tutorial needs a seed, so that the cards and dice come as its steps expect.</source>
      <translation>Обучению нужно зерно: иначе карты и кубики лягут не так, как сказано в его шагах.</translation>
    </message>
    <message>
      <source>A tutorial is for one person, in the seat that the goals are for.</source>
      <translation>В обучении играет один человек — тот, для кого заданы цели.</translation>
    </message>
    <message>
      <source>A tutorial can't have the hard bot, whose moves depend on its thinking time.</source>
      <translation>В обучении не может быть сильного бота: его ходы зависят от времени на раздумье.</translation>
    </message>
    <message>
      <source>The move of step {number} can't be read.</source>
      <translation>Не удаётся прочитать ход в шаге {number}.</translation>
    </message>
    <message>
      <source>It is for player {number}, who has no seat.</source>
      <translation>Задано для игрока {number}, а такого места нет.</translation>
    </message>
    <message>
      <source>Two pieces start on {place}.</source>
      <translation>На {place} стоят сразу две фишки.</translation>
    </message>
    <message>
      <source>“{card}” is laid out twice.</source>
      <translation>Карта «{card}» выложена дважды.</translation>
    </message>
    <message>
      <source>It is a token, and can't have a card.</source>
      <translation>Это жетон, у него не бывает карты.</translation>
    </message>
    <message>
      <source>It can't be on “{place}”.</source>
      <translation>Место «{place}» не подходит.</translation>
    </message>
    <message>
      <source>{zone}: {cause}</source>
      <translation>{zone}: {cause}</translation>
    </message>
  </context>
  <context>
    <name>qtgame.games.scenarios.laying</name>
    <message>
      <source>Round</source>
      <translation>Раунд</translation>
    </message>
    <message>
      <source>Phase</source>
      <translation>Фаза</translation>
    </message>
    <message>
      <source>No</source>
      <translation>Нет</translation>
    </message>
    <message>
      <source>Yes</source>
      <translation>Да</translation>
    </message>
  </context>
  <context>
    <name>qtgame.games.scenarios.script</name>
    <message>
      <source>Scenario “{name}”: {cause}</source>
      <translation>Сценарий «{name}»: {cause}</translation>
    </message>
    <message numerus="yes">
      <source>Scenario “{name}” is for {n} player, not {players}.</source>
      <translation>
        <numerusform>Сценарий «{name}» рассчитан на {n} игрока, а не на {players}.</numerusform>
        <numerusform>Сценарий «{name}» рассчитан на {n} игроков, а не на {players}.</numerusform>
        <numerusform>Сценарий «{name}» рассчитан на {n} игроков, а не на {players}.</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>qtgame.games.scenarios.terms</name>
    <message>
      <source>you have</source>
      <translation>у вас</translation>
    </message>
    <message>
      <source>a rival has</source>
      <translation>у соперника</translation>
    </message>
    <message>
      <source>every rival has</source>
      <translation>у каждого соперника</translation>
    </message>
    <message>
      <source>At the start of round {round}: {effect}.</source>
      <translation>В начале раунда {round}: {effect}.</translation>
    </message>
    <message>
      <source>When the scenario begins: {effect}.</source>
      <translation>В начале сценария: {effect}.</translation>
    </message>
    <message>
      <source>At the start of a round: {effect}.</source>
      <translation>В начале любого раунда: {effect}.</translation>
    </message>
    <message>
      <source>{who} at least {quantity}</source>
      <translation>{who} не меньше {quantity}</translation>
    </message>
    <message>
      <source>{who} at most {quantity}</source>
      <translation>{who} не больше {quantity}</translation>
    </message>
    <message>
      <source>{who} no {things}</source>
      <translation>{who} нет {things}</translation>
    </message>
    <message>
      <source>it is round {round} or later</source>
      <translation>идёт раунд {round} или более поздний</translation>
    </message>
    <message>
      <source>only show the message</source>
      <translation>только показать сообщение</translation>
    </message>
  </context>
  <context>
    <name>qtgame.games.scenarios.wording</name>
    <message>
      <source>You win if {condition}.</source>
      <translation>Вы побеждаете, если {condition}.</translation>
    </message>
    <message>
      <source>You lose if {condition}.</source>
      <translation>Вы проигрываете, если {condition}.</translation>
    </message>
    <message>
      <source>You win if you last to the end of round {round}.</source>
      <translation>Вы победите, если продержитесь до конца раунда {round}.</translation>
    </message>
    <message>
      <source>You lose when round {round} ends.</source>
      <translation>Вы проиграете, когда закончится раунд {round}.</translation>
    </message>
    <message>
      <source>Win as the game is usually won.</source>
      <translation>Победите по обычным правилам.</translation>
    </message>
    <message>
      <source>The game can also be won and lost as usual.</source>
      <translation>Победить и проиграть можно и обычным образом.</translation>
    </message>
  </context>
  <context>
    <name>qtgame.games.wuxia.cover</name>
    <message>
      <source>Wuxia: Battles of the Monasteries</source>
      <translation>У-ся! Битвы монастырей</translation>
    </message>
    <message>
      <source>Bid your Chi for Missions, then hold the Scene with what is left. Glory and villages follow.</source>
      <translation>Ставьте Ци на торгах за Миссии и удерживайте Сцену на том, что осталось. Слава и деревни приложатся.</translation>
    </message>
  </context>
  <context>
    <name>qtgame.games.wuxia.faults</name>
    <message>
      <source>Only a guard may have a pattern with no cells.</source>
      <translation>Схема без клеток бывает только у защиты.</translation>
    </message>
    <message>
      <source>A road can't lead from a village to itself.</source>
      <translation>Дорога не может вести из деревни в неё же.</translation>
    </message>
    <message>
      <source>No road leads to it.</source>
      <translation>Сюда не ведёт ни одна дорога.</translation>
    </message>
    <message>
      <source>A Mission marks 1 to {marked} Elements, fixes up to {fixed} more, and lays up to {laid}.</source>
      <translation>В цели Миссии бывает от 1 до {marked} Элементов, в обстановке — до {fixed}, а игроки выкладывают до {laid}.</translation>
    </message>
    <message>
      <source>The marked Element “{card}” can't be reached: no fighter can stand on an obstacle.</source>
      <translation>До Элемента цели «{card}» не добраться: на препятствие нельзя встать.</translation>
    </message>
    <message>
      <source>Each Element needs an inner cell of its own on the {size}×{size} Scene.</source>
      <translation>Каждому Элементу нужна своя внутренняя клетка на Сцене {size}×{size}.</translation>
    </message>
    <message>
      <source>The Element “{card}” can't be reached on the {size}×{size} Scene: obstacles shut it in.</source>
      <translation>До Элемента «{card}» не добраться на Сцене {size}×{size}: он окружён препятствиями.</translation>
    </message>
  </context>
  <context>
    <name>qtgame.games.wuxia.game</name>
    <message>
      <source>Chi</source>
      <translation>Ци</translation>
    </message>
    <message>
      <source>Glory</source>
      <translation>Слава</translation>
    </message>
    <message>
      <source>Supplies</source>
      <translation>Припасы</translation>
    </message>
    <message>
      <source>Dan</source>
      <translation>Дан</translation>
    </message>
    <message>
      <source>Disciples</source>
      <translation>Ученики</translation>
    </message>
    <message>
      <source>Monastery</source>
      <translation>Монастырь</translation>
    </message>
    <message>
      <source>Bidding goes on until all but one have passed</source>
      <translation>Торги идут, пока не спасуют все, кроме одного</translation>
    </message>
    <message>
      <source>A short game, with half of the Missions</source>
      <translation>Короткая партия: половина Миссий</translation>
    </message>
    <message>
      <source>Fighters</source>
      <translation>Бойцы</translation>
    </message>
    <message>
      <source>Villages</source>
      <translation>Деревни</translation>
    </message>
    <message>
      <source>Score</source>
      <translation>Счёт</translation>
    </message>
    <message>
      <source>Mission</source>
      <translation>Миссия</translation>
    </message>
    <message>
      <source>Bidding</source>
      <translation>Торги</translation>
    </message>
    <message>
      <source>Armies</source>
      <translation>Армии</translation>
    </message>
    <message>
      <source>Battle</source>
      <translation>Битва</translation>
    </message>
    <message>
      <source>Quan</source>
      <translation>Цюань</translation>
    </message>
    <message>
      <source>Dao</source>
      <translation>Дао</translation>
    </message>
    <message>
      <source>When it is drawn</source>
      <translation>Когда карта взята</translation>
    </message>
  </context>
  <context>
    <name>qtgame.games.wuxia.kinds</name>
    <message>
      <source>Hold all</source>
      <translation>Удержать все</translation>
    </message>
    <message>
      <source>Hold the {names}.</source>
      <translation>Удержите: {names}.</translation>
    </message>
    <message>
      <source>Hold some</source>
      <translation>Удержать несколько</translation>
    </message>
    <message>
      <source>Hold {need} of these: {names}.</source>
      <translation>Удержите {need} из списка: {names}.</translation>
    </message>
    <message>
      <source>Hold the most</source>
      <translation>Удержать больше всех</translation>
    </message>
    <message>
      <source>Hold more of these than any rival: {names}.</source>
      <translation>Удержите больше, чем любой соперник: {names}.</translation>
    </message>
    <message>
      <source>Keep rivals off</source>
      <translation>Не отдать соперникам</translation>
    </message>
    <message>
      <source>Keep rivals off the {names}.</source>
      <translation>Не отдавайте соперникам: {names}.</translation>
    </message>
    <message>
      <source>Capture</source>
      <translation>Захват</translation>
    </message>
    <message>
      <source>Name a rival. Hold the {names}, and their monastery falls.</source>
      <translation>Назовите соперника. Удержите Элемент «{names}», и его монастырь падёт.</translation>
    </message>
    <message numerus="yes">
      <source>Strike an enemy on the pattern with power {n}.</source>
      <translation>
        <numerusform>Ударьте врага на клетке схемы с силой {n}.</numerusform>
        <numerusform>Ударьте врага на клетке схемы с силой {n}.</numerusform>
        <numerusform>Ударьте врага на клетке схемы с силой {n}.</numerusform>
      </translation>
    </message>
    <message>
      <source>Leap to a free cell of the pattern.</source>
      <translation>Прыгните на свободную клетку схемы.</translation>
    </message>
    <message numerus="yes">
      <source>Throw an enemy on the pattern {n} cell away.</source>
      <translation>
        <numerusform>Отбросьте врага с клетки схемы на {n} клетку.</numerusform>
        <numerusform>Отбросьте врага с клетки схемы на {n} клетки.</numerusform>
        <numerusform>Отбросьте врага с клетки схемы на {n} клеток.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>+{n} against a strike from the pattern.</source>
      <translation>
        <numerusform>+{n} против удара с клетки схемы.</numerusform>
        <numerusform>+{n} против удара с клетки схемы.</numerusform>
        <numerusform>+{n} против удара с клетки схемы.</numerusform>
      </translation>
    </message>
    <message>
      <source>None</source>
      <comment>site</comment>
      <translation>Нет</translation>
    </message>
    <message>
      <source>South</source>
      <translation>Юг</translation>
    </message>
    <message>
      <source>West</source>
      <translation>Запад</translation>
    </message>
    <message>
      <source>North</source>
      <translation>Север</translation>
    </message>
    <message>
      <source>East</source>
      <translation>Восток</translation>
    </message>
    <message numerus="yes">
      <source>+{n} against any strike.</source>
      <translation>
        <numerusform>+{n} против любого удара.</numerusform>
        <numerusform>+{n} против любого удара.</numerusform>
        <numerusform>+{n} против любого удара.</numerusform>
      </translation>
    </message>
    <message>
      <source>Bring a fighter onto your edge.</source>
      <translation>Выведите бойца на свой край.</translation>
    </message>
    <message>
      <source>No fighter can stand here.</source>
      <translation>Боец не может сюда встать.</translation>
    </message>
    <message>
      <source>Pattern</source>
      <translation>Схема</translation>
    </message>
    <message>
      <source>Power</source>
      <translation>Сила</translation>
    </message>
    <message>
      <source>Open</source>
      <comment>Element</comment>
      <translation>Проходимый</translation>
    </message>
    <message>
      <source>Obstacle</source>
      <translation>Препятствие</translation>
    </message>
    <message>
      <source>Strike</source>
      <comment>Quan</comment>
      <translation>Удар</translation>
    </message>
    <message>
      <source>Leap</source>
      <translation>Прыжок</translation>
    </message>
    <message>
      <source>Throw</source>
      <translation>Бросок</translation>
    </message>
    <message>
      <source>Range</source>
      <translation>Дальность</translation>
    </message>
    <message>
      <source>Guard</source>
      <translation>Защита</translation>
    </message>
    <message>
      <source>Element</source>
      <translation>Элемент сцены</translation>
    </message>
    <message>
      <source>Ground</source>
      <translation>Проходимость</translation>
    </message>
    <message>
      <source>Chi on the back</source>
      <translation>Ци на рубашке</translation>
    </message>
    <message>
      <source>Battle rounds</source>
      <translation>Раундов битвы</translation>
    </message>
    <message>
      <source>Elements needed</source>
      <translation>Нужно Элементов</translation>
    </message>
    <message>
      <source>Supplies for one early fighter</source>
      <translation>Припасов за одного бойца заранее</translation>
    </message>
    <message>
      <source>Supplies for two</source>
      <translation>Припасов за двоих</translation>
    </message>
    <message>
      <source>Village</source>
      <translation>Деревня</translation>
    </message>
    <message>
      <source>From the west</source>
      <translation>От западного края</translation>
    </message>
    <message>
      <source>From the south</source>
      <translation>От южного края</translation>
    </message>
    <message>
      <source>Road to a monastery</source>
      <translation>Дорога к монастырю</translation>
    </message>
  </context>
  <context>
    <name>qtgame.games.wuxia.lines</name>
    <message>
      <source>{seat} passes {card} to {rival}.</source>
      <translation>{seat} передаёт карту {card} игроку {rival}.</translation>
    </message>
    <message>
      <source>{seat} pass {card} to {rival}.</source>
      <translation>{seat} передаёте карту {card} игроку {rival}.</translation>
    </message>
    <message>
      <source>{seat} passes you {card}.</source>
      <translation>{seat} передаёт вам карту {card}.</translation>
    </message>
    <message>
      <source>{seat} passes a Quan card to {rival}.</source>
      <translation>{seat} передаёт карту Цюань игроку {rival}.</translation>
    </message>
    <message>
      <source>{seat} takes a Mission.</source>
      <translation>{seat} берёт Миссию.</translation>
    </message>
    <message>
      <source>{seat} takes a Capture the Monastery card.</source>
      <translation>{seat} берёт карту Захвата монастыря.</translation>
    </message>
    <message>
      <source>{seat} follows the Dao: {card}.</source>
      <translation>{seat} следует Дао: {card}.</translation>
    </message>
    <message>
      <source>{seat} follow the Dao: {card}.</source>
      <translation>{seat} следуете Дао: {card}.</translation>
    </message>
    <message>
      <source>{seat} trains a disciple to level {level}.</source>
      <translation>{seat} поднимает ученика на уровень {level}.</translation>
    </message>
    <message>
      <source>{seat} train a disciple to level {level}.</source>
      <translation>{seat} поднимаете ученика на уровень {level}.</translation>
    </message>
    <message>
      <source>The disciple becomes a fighter.</source>
      <translation>Ученик становится бойцом.</translation>
    </message>
    <message>
      <source>{seat} learns {card}.</source>
      <translation>{seat} изучает приём {card}.</translation>
    </message>
    <message>
      <source>{seat} learn {card}.</source>
      <translation>{seat} изучаете приём {card}.</translation>
    </message>
    <message>
      <source>{seat} learns a Quan card.</source>
      <translation>{seat} изучает карту Цюань.</translation>
    </message>
    <message>
      <source>{seat} bids {chi} Chi.</source>
      <translation>{seat} ставит {chi} Ци.</translation>
    </message>
    <message>
      <source>{seat} bid {chi} Chi.</source>
      <translation>{seat} ставите {chi} Ци.</translation>
    </message>
    <message>
      <source>{seat} passes.</source>
      <translation>{seat} пасует.</translation>
    </message>
    <message>
      <source>{seat} pass.</source>
      <translation>{seat} пасуете.</translation>
    </message>
    <message>
      <source>{seat} has too little Chi to bid.</source>
      <translation>{seat} пасует: не хватает Ци.</translation>
    </message>
    <message>
      <source>{seat} have too little Chi to bid.</source>
      <translation>{seat} пасуете: не хватает Ци.</translation>
    </message>
    <message>
      <source>{seat} has no Mission, and passes.</source>
      <translation>{seat} пасует: нет Миссий.</translation>
    </message>
    <message>
      <source>{seat} have no Mission, and pass.</source>
      <translation>{seat} пасуете: нет Миссий.</translation>
    </message>
    <message>
      <source>Nobody bids.</source>
      <translation>Ставок нет.</translation>
    </message>
    <message>
      <source>{seat} activates {card}.</source>
      <translation>{seat} начинает Миссию {card}.</translation>
    </message>
    <message>
      <source>{seat} activate {card}.</source>
      <translation>{seat} начинаете Миссию {card}.</translation>
    </message>
    <message>
      <source>{seat} marches on the monastery of {rival}.</source>
      <translation>{seat} идёт на монастырь игрока {rival}.</translation>
    </message>
    <message>
      <source>{seat} march on the monastery of {rival}.</source>
      <translation>{seat} идёте на монастырь игрока {rival}.</translation>
    </message>
    <message>
      <source>{seat} marches on your monastery.</source>
      <translation>{seat} идёт на ваш монастырь.</translation>
    </message>
    <message numerus="yes">
      <source>{seat} pays {n} Supply to field early.</source>
      <translation>
        <numerusform>{seat} платит {n} Припас, чтобы выставить бойцов заранее.</numerusform>
        <numerusform>{seat} платит {n} Припаса, чтобы выставить бойцов заранее.</numerusform>
        <numerusform>{seat} платит {n} Припасов, чтобы выставить бойцов заранее.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{seat} pay {n} Supply to field early.</source>
      <translation>
        <numerusform>{seat} платите {n} Припас, чтобы выставить бойцов заранее.</numerusform>
        <numerusform>{seat} платите {n} Припаса, чтобы выставить бойцов заранее.</numerusform>
        <numerusform>{seat} платите {n} Припасов, чтобы выставить бойцов заранее.</numerusform>
      </translation>
    </message>
    <message>
      <source>{seat} sends an army.</source>
      <translation>{seat} посылает армию.</translation>
    </message>
    <message>
      <source>{seat} send an army.</source>
      <translation>{seat} посылаете армию.</translation>
    </message>
    <message>
      <source>{seat} stays at home.</source>
      <translation>{seat} остаётся дома.</translation>
    </message>
    <message>
      <source>{seat} stay at home.</source>
      <translation>{seat} остаётесь дома.</translation>
    </message>
    <message>
      <source>{seat} has no Supplies for an army.</source>
      <translation>{seat} остаётся дома: нет Припасов для армии.</translation>
    </message>
    <message>
      <source>{seat} have no Supplies for an army.</source>
      <translation>{seat} остаётесь дома: нет Припасов для армии.</translation>
    </message>
    <message>
      <source>Nobody opposes {card}: it succeeds.</source>
      <translation>Никто не мешает, и Миссия {card} выполнена.</translation>
    </message>
    <message>
      <source>The battle for {card} begins.</source>
      <translation>Начинается битва за Миссию {card}.</translation>
    </message>
    <message>
      <source>It is a tie, and a deciding battle begins.</source>
      <translation>Ничья: начинается решающая битва.</translation>
    </message>
    <message>
      <source>{seat} lays {card} on {cell}.</source>
      <translation>{seat} ставит Элемент {card} на {cell}.</translation>
    </message>
    <message>
      <source>{seat} lay {card} on {cell}.</source>
      <translation>{seat} ставите Элемент {card} на {cell}.</translation>
    </message>
    <message>
      <source>Battle round {number} of {rounds}</source>
      <translation>Раунд битвы {number} из {rounds}</translation>
    </message>
    <message>
      <source>{seat} brings a fighter onto {cell}.</source>
      <translation>{seat} выводит бойца на {cell}.</translation>
    </message>
    <message>
      <source>{seat} bring a fighter onto {cell}.</source>
      <translation>{seat} выводите бойца на {cell}.</translation>
    </message>
    <message>
      <source>{seat} steps to {cell}.</source>
      <translation>{seat} шагает на {cell}.</translation>
    </message>
    <message>
      <source>{seat} step to {cell}.</source>
      <translation>{seat} шагаете на {cell}.</translation>
    </message>
    <message>
      <source>{seat} leaps to {cell}: {card}.</source>
      <translation>{seat} прыгает на {cell}: {card}.</translation>
    </message>
    <message>
      <source>{seat} leap to {cell}: {card}.</source>
      <translation>{seat} прыгаете на {cell}: {card}.</translation>
    </message>
    <message>
      <source>{seat} throws a fighter from {cell} to {goal}: {card}.</source>
      <translation>{seat} бросает бойца с {cell} на {goal}: {card}.</translation>
    </message>
    <message>
      <source>{seat} throw a fighter from {cell} to {goal}: {card}.</source>
      <translation>{seat} бросаете бойца с {cell} на {goal}: {card}.</translation>
    </message>
    <message>
      <source>{seat} strikes at {cell}, {attack} against {defence}.</source>
      <translation>{seat} бьёт по {cell}: {attack} против {defence}.</translation>
    </message>
    <message>
      <source>{seat} strike at {cell}, {attack} against {defence}.</source>
      <translation>{seat} бьёте по {cell}: {attack} против {defence}.</translation>
    </message>
    <message>
      <source>{seat} strikes at {cell} with {card}, {attack} against {defence}.</source>
      <translation>{seat} бьёт по {cell} приёмом {card}: {attack} против {defence}.</translation>
    </message>
    <message>
      <source>{seat} strike at {cell} with {card}, {attack} against {defence}.</source>
      <translation>{seat} бьёте по {cell} приёмом {card}: {attack} против {defence}.</translation>
    </message>
    <message>
      <source>{seat} guards with {card}: {attack} against {defence}.</source>
      <translation>{seat} защищается приёмом {card}: {attack} против {defence}.</translation>
    </message>
    <message>
      <source>{seat} guard with {card}: {attack} against {defence}.</source>
      <translation>{seat} защищаетесь приёмом {card}: {attack} против {defence}.</translation>
    </message>
    <message>
      <source>The fighter stands firm.</source>
      <translation>Боец устоял.</translation>
    </message>
    <message>
      <source>A fighter of {seat} is knocked out.</source>
      <translation>Боец игрока {seat} выбит.</translation>
    </message>
    <message>
      <source>Your fighter is knocked out.</source>
      <translation>Ваш боец выбит.</translation>
    </message>
    <message>
      <source>{seat} forms a pair and flags {cell}.</source>
      <translation>{seat} образует пару и ставит флаг на {cell}.</translation>
    </message>
    <message>
      <source>{seat} form a pair and flag {cell}.</source>
      <translation>{seat} образуете пару и ставите флаг на {cell}.</translation>
    </message>
    <message>
      <source>{seat} stops early.</source>
      <translation>{seat} заканчивает ход.</translation>
    </message>
    <message>
      <source>{seat} stop early.</source>
      <translation>{seat} заканчиваете ход.</translation>
    </message>
    <message>
      <source>Only {seat} has fighters left.</source>
      <translation>Бойцы остались только у игрока {seat}.</translation>
    </message>
    <message>
      <source>Only you have fighters left.</source>
      <translation>Бойцы остались только у вас.</translation>
    </message>
    <message>
      <source>Nobody has acted, so the battle ends.</source>
      <translation>Никто не действовал, и битва кончается.</translation>
    </message>
    <message>
      <source>{seat} completes {card}.</source>
      <translation>{seat} выполняет Миссию {card}.</translation>
    </message>
    <message>
      <source>{seat} complete {card}.</source>
      <translation>{seat} выполняете Миссию {card}.</translation>
    </message>
    <message>
      <source>{seat} fails {card}.</source>
      <translation>{seat} проваливает Миссию {card}.</translation>
    </message>
    <message>
      <source>{seat} fail {card}.</source>
      <translation>{seat} проваливаете Миссию {card}.</translation>
    </message>
    <message>
      <source>The monastery of {seat} falls.</source>
      <translation>Монастырь игрока {seat} пал.</translation>
    </message>
    <message>
      <source>Your monastery falls.</source>
      <translation>Ваш монастырь пал.</translation>
    </message>
    <message>
      <source>{seat} holds {card}.</source>
      <translation>{seat} удерживает Элемент {card}.</translation>
    </message>
    <message>
      <source>{seat} hold {card}.</source>
      <translation>{seat} удерживаете Элемент {card}.</translation>
    </message>
    <message numerus="yes">
      <source>{seat} pays {n} Supply in upkeep.</source>
      <translation>
        <numerusform>{seat} тратит {n} Припас на содержание.</numerusform>
        <numerusform>{seat} тратит {n} Припаса на содержание.</numerusform>
        <numerusform>{seat} тратит {n} Припасов на содержание.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{seat} pay {n} Supply in upkeep.</source>
      <translation>
        <numerusform>{seat} тратите {n} Припас на содержание.</numerusform>
        <numerusform>{seat} тратите {n} Припаса на содержание.</numerusform>
        <numerusform>{seat} тратите {n} Припасов на содержание.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{seat} is {n} Supply short of the upkeep.</source>
      <translation>
        <numerusform>{seat}: на содержание не хватает {n} Припаса.</numerusform>
        <numerusform>{seat}: на содержание не хватает {n} Припасов.</numerusform>
        <numerusform>{seat}: на содержание не хватает {n} Припасов.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{seat} are {n} Supply short of the upkeep.</source>
      <translation>
        <numerusform>{seat}: на содержание не хватает {n} Припаса.</numerusform>
        <numerusform>{seat}: на содержание не хватает {n} Припасов.</numerusform>
        <numerusform>{seat}: на содержание не хватает {n} Припасов.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{seat}: +{n} Chi.</source>
      <translation>
        <numerusform>{seat}: +{n} Ци.</numerusform>
        <numerusform>{seat}: +{n} Ци.</numerusform>
        <numerusform>{seat}: +{n} Ци.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{seat}: −{n} Chi.</source>
      <translation>
        <numerusform>{seat}: −{n} Ци.</numerusform>
        <numerusform>{seat}: −{n} Ци.</numerusform>
        <numerusform>{seat}: −{n} Ци.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{seat}: +{n} Glory.</source>
      <translation>
        <numerusform>{seat}: +{n} Слава.</numerusform>
        <numerusform>{seat}: +{n} Славы.</numerusform>
        <numerusform>{seat}: +{n} Славы.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{seat}: −{n} Glory.</source>
      <translation>
        <numerusform>{seat}: −{n} Слава.</numerusform>
        <numerusform>{seat}: −{n} Славы.</numerusform>
        <numerusform>{seat}: −{n} Славы.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{seat}: +{n} Supply.</source>
      <translation>
        <numerusform>{seat}: +{n} Припас.</numerusform>
        <numerusform>{seat}: +{n} Припаса.</numerusform>
        <numerusform>{seat}: +{n} Припасов.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{seat}: −{n} Supply.</source>
      <translation>
        <numerusform>{seat}: −{n} Припас.</numerusform>
        <numerusform>{seat}: −{n} Припаса.</numerusform>
        <numerusform>{seat}: −{n} Припасов.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{seat}: +{n} Dan.</source>
      <translation>
        <numerusform>{seat}: +{n} Дан.</numerusform>
        <numerusform>{seat}: +{n} Дана.</numerusform>
        <numerusform>{seat}: +{n} Данов.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{seat}: −{n} Dan.</source>
      <translation>
        <numerusform>{seat}: −{n} Дан.</numerusform>
        <numerusform>{seat}: −{n} Дана.</numerusform>
        <numerusform>{seat}: −{n} Данов.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{seat}: +{n} disciple.</source>
      <translation>
        <numerusform>{seat}: +{n} ученик.</numerusform>
        <numerusform>{seat}: +{n} ученика.</numerusform>
        <numerusform>{seat}: +{n} учеников.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{seat}: −{n} disciple.</source>
      <translation>
        <numerusform>{seat}: −{n} ученик.</numerusform>
        <numerusform>{seat}: −{n} ученика.</numerusform>
        <numerusform>{seat}: −{n} учеников.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{seat}: −{n} fighter.</source>
      <translation>
        <numerusform>{seat}: −{n} боец.</numerusform>
        <numerusform>{seat}: −{n} бойца.</numerusform>
        <numerusform>{seat}: −{n} бойцов.</numerusform>
      </translation>
    </message>
    <message>
      <source>{seat}: {gauge} at the limit, {count} lost.</source>
      <translation>{seat}: {gauge} на пределе, пропадает {count}.</translation>
    </message>
    <message>
      <source>{seat} takes the village of {card}.</source>
      <translation>{seat} занимает деревню {card}.</translation>
    </message>
    <message>
      <source>{seat} take the village of {card}.</source>
      <translation>{seat} занимаете деревню {card}.</translation>
    </message>
    <message>
      <source>{seat} takes the village of {card} from {rival}.</source>
      <translation>{seat} отнимает деревню {card} у игрока {rival}.</translation>
    </message>
    <message>
      <source>{seat} take the village of {card} from {rival}.</source>
      <translation>{seat} отнимаете деревню {card} у игрока {rival}.</translation>
    </message>
    <message>
      <source>{seat} takes the village of {card} from you.</source>
      <translation>{seat} отнимает у вас деревню {card}.</translation>
    </message>
    <message>
      <source>{seat} loses the village of {card}.</source>
      <translation>{seat} теряет деревню {card}.</translation>
    </message>
    <message>
      <source>{seat} lose the village of {card}.</source>
      <translation>{seat} теряете деревню {card}.</translation>
    </message>
    <message>
      <source>No village is within reach.</source>
      <translation>Ни до одной деревни нет дороги.</translation>
    </message>
    <message>
      <source>{seat}: score {points}.</source>
      <translation>{seat}: счёт {points}.</translation>
    </message>
    <message>
      <source>The winner has 30 Glory, and a Mission deck is empty.</source>
      <translation>У победителя 30 Славы, а одна из колод Миссий пуста.</translation>
    </message>
    <message>
      <source>A monastery fell, and the best score wins.</source>
      <translation>Монастырь пал, и побеждает лучший счёт.</translation>
    </message>
    <message>
      <source>A player has 10 villages, and the best score wins.</source>
      <translation>У игрока 10 деревень, и побеждает лучший счёт.</translation>
    </message>
    <message>
      <source>No Mission is left, and the best score wins.</source>
      <translation>Миссий не осталось, и побеждает лучший счёт.</translation>
    </message>
    <message>
      <source>All passed with the decks empty, and the best score wins.</source>
      <translation>Колоды пусты, все спасовали, и побеждает лучший счёт.</translation>
    </message>
    <message>
      <source>A deciding battle settled the tie.</source>
      <translation>Ничью разрешила решающая битва.</translation>
    </message>
    <message>
      <source>Pick a Quan card to pass to {rival}, in secret.</source>
      <translation>Выберите карту Цюань, которую втайне передадите игроку {rival}.</translation>
    </message>
    <message>
      <source>Take the top Mission of a deck, and gain the Chi on its back.</source>
      <translation>Возьмите верхнюю Миссию любой колоды и получите Ци с её рубашки.</translation>
    </message>
    <message>
      <source>Take one monastery action.</source>
      <translation>Выберите одно действие в монастыре.</translation>
    </message>
    <message>
      <source>You stayed at home: take one more monastery action.</source>
      <translation>Вы остались дома: выберите ещё одно действие в монастыре.</translation>
    </message>
    <message>
      <source>Your disciple has reached level {level}.</source>
      <translation>Ваш ученик достиг уровня {level}.</translation>
    </message>
    <message>
      <source>Keep one of these Quan cards.</source>
      <translation>Оставьте себе одну из этих карт Цюань.</translation>
    </message>
    <message>
      <source>Bid Chi for the right to play a Mission. A bid is never returned.</source>
      <translation>Поставьте Ци за право начать Миссию. Ставка не возвращается.</translation>
    </message>
    <message>
      <source>{rival} has bid {bid} Chi. Bid more, or pass.</source>
      <translation>{rival} ставит {bid} Ци. Поставьте больше или пасуйте.</translation>
    </message>
    <message>
      <source>You won the bidding: pick the Mission to activate.</source>
      <translation>Вы выиграли торги: выберите, какую Миссию начать.</translation>
    </message>
    <message>
      <source>Pick the monastery to march on.</source>
      <translation>Выберите, на чей монастырь идти.</translation>
    </message>
    <message>
      <source>Field fighters early for {card}? Nothing is refunded if nobody comes.</source>
      <translation>Выставить бойцов заранее для Миссии {card}? Если никто не придёт, плата не вернётся.</translation>
    </message>
    <message>
      <source>Put an early fighter on a lit cell.</source>
      <translation>Поставьте бойца на подсвеченную клетку.</translation>
    </message>
    <message>
      <source>{rival} has activated {card}. Send your army against it?</source>
      <translation>{rival} начинает Миссию {card}. Послать армию, чтобы помешать?</translation>
    </message>
    <message>
      <source>There will be a battle for {card}. Last call: send your army too?</source>
      <translation>За Миссию {card} будет битва. Последний шанс: послать и свою армию?</translation>
    </message>
    <message>
      <source>Lay {card} on a lit cell.</source>
      <translation>Поставьте Элемент {card} на подсвеченную клетку.</translation>
    </message>
    <message numerus="yes">
      <source>You have {n} action and {chi} Chi.</source>
      <translation>
        <numerusform>У вас {n} действие и {chi} Ци.</numerusform>
        <numerusform>У вас {n} действия и {chi} Ци.</numerusform>
        <numerusform>У вас {n} действий и {chi} Ци.</numerusform>
      </translation>
    </message>
    <message>
      <source>Pick the fighter who plays {card} on {cell}.</source>
      <translation>Выберите бойца, который применит приём {card} на {cell}.</translation>
    </message>
    <message>
      <source>{rival} strikes at {cell}, {attack} against {defence}.</source>
      <translation>{rival} бьёт по {cell}: {attack} против {defence}.</translation>
    </message>
    <message>
      <source>Pick a village to take on the state map.</source>
      <translation>Выберите на карте государства, какую деревню занять.</translation>
    </message>
    <message>
      <source>Pick a village to give up on the state map.</source>
      <translation>Выберите на карте государства, какую деревню отдать.</translation>
    </message>
    <message>
      <source>It needs {limit} Chi, and you have {chi} (W10).</source>
      <translation>Нужно {limit} Ци, а у вас {chi} (W10).</translation>
    </message>
    <message>
      <source>The Quan deck is empty (W10).</source>
      <translation>Колода Цюань пуста (W10).</translation>
    </message>
    <message>
      <source>It needs Dan {least}, and yours is {dan} (W20).</source>
      <translation>Нужен Дан {least}, а у вас {dan} (W20).</translation>
    </message>
    <message>
      <source>It costs {cost} Chi, and you have {chi} (W20).</source>
      <translation>Стоит {cost} Ци, а у вас {chi} (W20).</translation>
    </message>
    <message>
      <source>You have used it in this battle round (W20).</source>
      <translation>В этом раунде битвы карта уже сыграна (W20).</translation>
    </message>
    <message>
      <source>A guard is offered when it would stop a strike at you (W20).</source>
      <translation>Защиту предложат, когда она сможет остановить удар по вам (W20).</translation>
    </message>
    <message>
      <source>You have no fighter on the Scene (W19).</source>
      <translation>У вас нет бойцов на Сцене (W19).</translation>
    </message>
    <message>
      <source>No cell of its pattern is free (W20).</source>
      <translation>На схеме нет свободных клеток (W20).</translation>
    </message>
    <message>
      <source>No enemy stands on its pattern (W20).</source>
      <translation>На клетках схемы нет врагов (W20).</translation>
    </message>
    <message>
      <source>No enemy on its pattern has a free cell to land on (W20).</source>
      <translation>На клетках схемы нет врага, которому есть куда упасть (W20).</translation>
    </message>
    <message>
      <source>A plain blow</source>
      <translation>Простой удар</translation>
    </message>
    <message>
      <source>Half of the Dan</source>
      <translation>Половина Дана</translation>
    </message>
    <message>
      <source>Friends beside the target</source>
      <translation>Свои рядом с целью</translation>
    </message>
    <message>
      <source>Stance</source>
      <translation>Стойка</translation>
    </message>
    <message>
      <source>A friend beside it</source>
      <translation>Свой рядом</translation>
    </message>
    <message>
      <source>Missions done</source>
      <translation>Выполнено Миссий</translation>
    </message>
    <message>
      <source>Quan cards</source>
      <comment>score</comment>
      <translation>Карты Цюань</translation>
    </message>
    <message>
      <source>Supplies under 15</source>
      <translation>Нехватка Припасов</translation>
    </message>
    <message>
      <source>Missions in hand</source>
      <translation>Миссии в руке</translation>
    </message>
  </context>
  <context>
    <name>qtgame.games.wuxia.rules</name>
    <message>
      <source>monasteries with a card of their own</source>
      <translation>монастырей со своей картой</translation>
    </message>
    <message>
      <source>Quan cards</source>
      <translation>карт Цюань</translation>
    </message>
    <message>
      <source>Dao cards</source>
      <translation>карт Дао</translation>
    </message>
    <message>
      <source>Capture cards</source>
      <translation>карт Захвата</translation>
    </message>
    <message>
      <source>Missions</source>
      <translation>Миссий</translation>
    </message>
    <message>
      <source>The packs in play have too few {what}: {count} of {needed}.</source>
      <translation>В выбранных наборах слишком мало {what}: {count} из {needed}.</translation>
    </message>
    <message>
      <source>The monastery “{name}” has no card of its own.</source>
      <translation>У монастыря «{name}» нет своей карты.</translation>
    </message>
    <message>
      <source>Two players can't both have the monastery “{name}”.</source>
      <translation>Монастырь «{name}» не может достаться двум игрокам.</translation>
    </message>
  </context>
  <context>
    <name>qtgame.games.wuxia.script_words</name>
    <message numerus="yes">
      <source>{n} Glory</source>
      <comment>at least</comment>
      <translation>
        <numerusform>{n} Славы</numerusform>
        <numerusform>{n} Славы</numerusform>
        <numerusform>{n} Славы</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} Chi</source>
      <comment>at least</comment>
      <translation>
        <numerusform>{n} Ци</numerusform>
        <numerusform>{n} Ци</numerusform>
        <numerusform>{n} Ци</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} Supply</source>
      <comment>at least</comment>
      <translation>
        <numerusform>{n} Припаса</numerusform>
        <numerusform>{n} Припасов</numerusform>
        <numerusform>{n} Припасов</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} Dan</source>
      <comment>at least</comment>
      <translation>
        <numerusform>{n} Дана</numerusform>
        <numerusform>{n} Данов</numerusform>
        <numerusform>{n} Данов</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} fighter</source>
      <comment>at least</comment>
      <translation>
        <numerusform>{n} бойца</numerusform>
        <numerusform>{n} бойцов</numerusform>
        <numerusform>{n} бойцов</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} disciple</source>
      <comment>at least</comment>
      <translation>
        <numerusform>{n} ученика</numerusform>
        <numerusform>{n} учеников</numerusform>
        <numerusform>{n} учеников</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} village</source>
      <comment>at least</comment>
      <translation>
        <numerusform>{n} деревни</numerusform>
        <numerusform>{n} деревень</numerusform>
        <numerusform>{n} деревень</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} completed Mission</source>
      <translation>
        <numerusform>{n} выполненной Миссии</numerusform>
        <numerusform>{n} выполненных Миссий</numerusform>
        <numerusform>{n} выполненных Миссий</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} point</source>
      <comment>at least</comment>
      <translation>
        <numerusform>{n} очка</numerusform>
        <numerusform>{n} очков</numerusform>
        <numerusform>{n} очков</numerusform>
      </translation>
    </message>
    <message>
      <source>{who} the village {card}</source>
      <translation>{who} есть деревня {card}</translation>
    </message>
    <message>
      <source>{who} completed {card}</source>
      <translation>{who} выполнена Миссия {card}</translation>
    </message>
    <message>
      <source>{card} has failed</source>
      <translation>провалена Миссия {card}</translation>
    </message>
    <message>
      <source>learn {card}</source>
      <translation>изучите приём {card}</translation>
    </message>
  </context>
  <context>
    <name>qtgame.games.wuxia.staged_scene</name>
    <message>
      <source>Only one Mission can be active.</source>
      <translation>Активной может быть только одна Миссия.</translation>
    </message>
    <message>
      <source>There is no Scene until a Mission is active.</source>
      <translation>Пока нет активной Миссии, нет и Сцены.</translation>
    </message>
    <message>
      <source>Player {number} has too few fighters for the Scene.</source>
      <translation>У игрока {number} меньше бойцов, чем нужно для Сцены.</translation>
    </message>
  </context>
  <context>
    <name>qtgame.games.wuxia.staging</name>
    <message>
      <source>Not decided</source>
      <translation>Ещё не решил</translation>
    </message>
    <message>
      <source>Opposes</source>
      <translation>Мешает</translation>
    </message>
    <message>
      <source>Defends</source>
      <translation>Обороняется</translation>
    </message>
    <message>
      <source>A monastery has at most {most} fighters and disciples together.</source>
      <translation>Бойцов и учеников в монастыре вместе не больше {most}.</translation>
    </message>
    <message>
      <source>“{card}” has no copies.</source>
      <translation>У карты «{card}» нет ни одной копии.</translation>
    </message>
    <message>
      <source>A Mission deck has only one Capture card.</source>
      <translation>В колоде Миссий только одна карта Захвата.</translation>
    </message>
    <message>
      <source>Disciples on level 1</source>
      <translation>Учеников на уровне 1</translation>
    </message>
    <message>
      <source>Disciples on level 2</source>
      <translation>Учеников на уровне 2</translation>
    </message>
    <message>
      <source>Disciples on level 3</source>
      <translation>Учеников на уровне 3</translation>
    </message>
    <message>
      <source>Random Quan cards</source>
      <translation>Случайных карт Цюань</translation>
    </message>
    <message>
      <source>Random Missions in the deck</source>
      <translation>Случайных Миссий в колоде</translation>
    </message>
    <message>
      <source>In a rival's active Mission</source>
      <translation>В активной Миссии соперника</translation>
    </message>
    <message>
      <source>Fighters knocked out in it</source>
      <translation>Выбито в ней бойцов</translation>
    </message>
    <message>
      <source>The active Mission</source>
      <translation>Активная Миссия</translation>
    </message>
    <message>
      <source>Battle round</source>
      <translation>Раунд битвы</translation>
    </message>
    <message>
      <source>Fighter</source>
      <translation>Боец</translation>
    </message>
    <message>
      <source>On the Scene</source>
      <translation>На Сцене</translation>
    </message>
    <message>
      <source>On top of a Mission deck</source>
      <translation>Наверху колоды Миссий</translation>
    </message>
    <message>
      <source>Completed</source>
      <translation>Выполнена</translation>
    </message>
    <message>
      <source>Village held</source>
      <translation>Своя деревня</translation>
    </message>
  </context>
  <context>
    <name>qtgame.games.wuxia.vocabulary</name>
    <message numerus="yes">
      <source>+{n} Chi</source>
      <translation>
        <numerusform>+{n} Ци</numerusform>
        <numerusform>+{n} Ци</numerusform>
        <numerusform>+{n} Ци</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>−{n} Chi</source>
      <translation>
        <numerusform>−{n} Ци</numerusform>
        <numerusform>−{n} Ци</numerusform>
        <numerusform>−{n} Ци</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>+{n} Glory</source>
      <translation>
        <numerusform>+{n} Слава</numerusform>
        <numerusform>+{n} Славы</numerusform>
        <numerusform>+{n} Славы</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>−{n} Glory</source>
      <translation>
        <numerusform>−{n} Слава</numerusform>
        <numerusform>−{n} Славы</numerusform>
        <numerusform>−{n} Славы</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>+{n} Supply</source>
      <translation>
        <numerusform>+{n} Припас</numerusform>
        <numerusform>+{n} Припаса</numerusform>
        <numerusform>+{n} Припасов</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>−{n} Supply</source>
      <translation>
        <numerusform>−{n} Припас</numerusform>
        <numerusform>−{n} Припаса</numerusform>
        <numerusform>−{n} Припасов</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>+{n} Dan</source>
      <translation>
        <numerusform>+{n} Дан</numerusform>
        <numerusform>+{n} Дана</numerusform>
        <numerusform>+{n} Данов</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>−{n} Dan</source>
      <translation>
        <numerusform>−{n} Дан</numerusform>
        <numerusform>−{n} Дана</numerusform>
        <numerusform>−{n} Данов</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>+{n} disciple</source>
      <translation>
        <numerusform>+{n} ученик</numerusform>
        <numerusform>+{n} ученика</numerusform>
        <numerusform>+{n} учеников</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>−{n} disciple</source>
      <translation>
        <numerusform>−{n} ученик</numerusform>
        <numerusform>−{n} ученика</numerusform>
        <numerusform>−{n} учеников</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>−{n} fighter</source>
      <translation>
        <numerusform>−{n} боец</numerusform>
        <numerusform>−{n} бойца</numerusform>
        <numerusform>−{n} бойцов</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>+{n} village</source>
      <translation>
        <numerusform>+{n} деревня</numerusform>
        <numerusform>+{n} деревни</numerusform>
        <numerusform>+{n} деревень</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>−{n} village</source>
      <translation>
        <numerusform>−{n} деревня</numerusform>
        <numerusform>−{n} деревни</numerusform>
        <numerusform>−{n} деревень</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>+{n} Quan card</source>
      <translation>
        <numerusform>+{n} карта Цюань</numerusform>
        <numerusform>+{n} карты Цюань</numerusform>
        <numerusform>+{n} карт Цюань</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>you have {n} Chi or more</source>
      <translation>
        <numerusform>у вас не меньше {n} Ци</numerusform>
        <numerusform>у вас не меньше {n} Ци</numerusform>
        <numerusform>у вас не меньше {n} Ци</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>you have {n} Chi or less</source>
      <translation>
        <numerusform>у вас не больше {n} Ци</numerusform>
        <numerusform>у вас не больше {n} Ци</numerusform>
        <numerusform>у вас не больше {n} Ци</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>you have {n} Glory or more</source>
      <translation>
        <numerusform>у вас не меньше {n} Славы</numerusform>
        <numerusform>у вас не меньше {n} Славы</numerusform>
        <numerusform>у вас не меньше {n} Славы</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>you have {n} Glory or less</source>
      <translation>
        <numerusform>у вас не больше {n} Славы</numerusform>
        <numerusform>у вас не больше {n} Славы</numerusform>
        <numerusform>у вас не больше {n} Славы</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>you have {n} or more Supplies</source>
      <translation>
        <numerusform>у вас не меньше {n} Припаса</numerusform>
        <numerusform>у вас не меньше {n} Припасов</numerusform>
        <numerusform>у вас не меньше {n} Припасов</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>you have {n} or fewer Supplies</source>
      <translation>
        <numerusform>у вас не больше {n} Припаса</numerusform>
        <numerusform>у вас не больше {n} Припасов</numerusform>
        <numerusform>у вас не больше {n} Припасов</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>your Dan is {n} or more</source>
      <translation>
        <numerusform>ваш Дан не ниже {n}</numerusform>
        <numerusform>ваш Дан не ниже {n}</numerusform>
        <numerusform>ваш Дан не ниже {n}</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>your Dan is {n} or less</source>
      <translation>
        <numerusform>ваш Дан не выше {n}</numerusform>
        <numerusform>ваш Дан не выше {n}</numerusform>
        <numerusform>ваш Дан не выше {n}</numerusform>
      </translation>
    </message>
    <message>
      <source>{action} per Dan</source>
      <translation>{action} за каждый Дан</translation>
    </message>
    <message numerus="yes">
      <source>you have {n} or more disciples</source>
      <translation>
        <numerusform>у вас не меньше {n} ученика</numerusform>
        <numerusform>у вас не меньше {n} учеников</numerusform>
        <numerusform>у вас не меньше {n} учеников</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>you have {n} or fewer disciples</source>
      <translation>
        <numerusform>у вас не больше {n} ученика</numerusform>
        <numerusform>у вас не больше {n} учеников</numerusform>
        <numerusform>у вас не больше {n} учеников</numerusform>
      </translation>
    </message>
    <message>
      <source>{action} per disciple</source>
      <translation>{action} за каждого ученика</translation>
    </message>
    <message numerus="yes">
      <source>you have {n} or more fighters</source>
      <translation>
        <numerusform>у вас не меньше {n} бойца</numerusform>
        <numerusform>у вас не меньше {n} бойцов</numerusform>
        <numerusform>у вас не меньше {n} бойцов</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>you have {n} or fewer fighters</source>
      <translation>
        <numerusform>у вас не больше {n} бойца</numerusform>
        <numerusform>у вас не больше {n} бойцов</numerusform>
        <numerusform>у вас не больше {n} бойцов</numerusform>
      </translation>
    </message>
    <message>
      <source>{action} per fighter</source>
      <translation>{action} за каждого бойца</translation>
    </message>
    <message numerus="yes">
      <source>you have {n} or more villages</source>
      <translation>
        <numerusform>у вас не меньше {n} деревни</numerusform>
        <numerusform>у вас не меньше {n} деревень</numerusform>
        <numerusform>у вас не меньше {n} деревень</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>you have {n} or fewer villages</source>
      <translation>
        <numerusform>у вас не больше {n} деревни</numerusform>
        <numerusform>у вас не больше {n} деревень</numerusform>
        <numerusform>у вас не больше {n} деревень</numerusform>
      </translation>
    </message>
    <message>
      <source>{action} per village</source>
      <translation>{action} за каждую деревню</translation>
    </message>
    <message>
      <source>Reward: {effect}.</source>
      <translation>Награда: {effect}.</translation>
    </message>
    <message>
      <source>Failure: {effect}.</source>
      <translation>Провал: {effect}.</translation>
    </message>
    <message>
      <source>Held after the battle: {effect}.</source>
      <translation>Тому, кто удержит: {effect}.</translation>
    </message>
    <message>
      <source>Taking it: {effect}.</source>
      <translation>При взятии: {effect}.</translation>
    </message>
    <message>
      <source>Losing it: {effect}.</source>
      <translation>При потере: {effect}.</translation>
    </message>
  </context>
  <context>
    <name>qtgame.play.briefing</name>
    <message>
      <source>To the table</source>
      <translation>За стол</translation>
    </message>
    <message>
      <source>Goals for {name}</source>
      <translation>Цели: {name}</translation>
    </message>
  </context>
  <context>
    <name>qtgame.play.card_browser</name>
    <message>
      <source>Cards: {game}</source>
      <translation>Карты: {game}</translation>
    </message>
    <message>
      <source>Find by name or by rules text</source>
      <translation>Поиск по названию или тексту</translation>
    </message>
    <message>
      <source>All kinds</source>
      <translation>Все виды</translation>
    </message>
    <message>
      <source>No card has these words.</source>
      <translation>Таких слов нет ни на одной карте.</translation>
    </message>
  </context>
  <context>
    <name>qtgame.play.challenges</name>
    <message>
      <source>Challenges</source>
      <translation>Задачи</translation>
    </message>
    <message>
      <source>Solved: {solved} of {count}</source>
      <translation>Решено: {solved} из {count}</translation>
    </message>
    <message>
      <source>Again</source>
      <translation>Ещё раз</translation>
    </message>
    <message>
      <source>Try</source>
      <comment>a challenge</comment>
      <translation>Решать</translation>
    </message>
    <message>
      <source>Solved</source>
      <translation>Решено</translation>
    </message>
  </context>
  <context>
    <name>qtgame.play.chart</name>
    <message>
      <source>Show the last rounds</source>
      <translation>Показать последние раунды</translation>
    </message>
    <message>
      <source>Show all rounds</source>
      <translation>Показать все раунды</translation>
    </message>
    <message>
      <source>Round {number}</source>
      <translation>Раунд {number}</translation>
    </message>
    <message>
      <source>click to see</source>
      <translation>нажмите, чтобы увидеть</translation>
    </message>
  </context>
  <context>
    <name>qtgame.play.chart_export</name>
    <message>
      <source>Export the chart</source>
      <translation>Экспорт графика</translation>
    </message>
    <message>
      <source>A picture</source>
      <translation>Картинка</translation>
    </message>
    <message>
      <source>The figures</source>
      <translation>Таблица чисел</translation>
    </message>
    <message>
      <source>Point</source>
      <translation>Точка</translation>
    </message>
  </context>
  <context>
    <name>qtgame.play.choosers</name>
    <message>
      <source>Look in:</source>
      <translation>Папка:</translation>
    </message>
    <message>
      <source>Files of type:</source>
      <translation>Тип файлов:</translation>
    </message>
    <message>
      <source>All files</source>
      <translation>Все файлы</translation>
    </message>
    <message>
      <source>{name} already exists. Replace it?</source>
      <translation>Файл {name} уже есть. Заменить его?</translation>
    </message>
  </context>
  <context>
    <name>qtgame.play.dialogs</name>
    <message>
      <source>The details are in {path}.</source>
      <translation>Подробности — в файле {path}.</translation>
    </message>
    <message>
      <source>Unexpected error</source>
      <translation>Неожиданная ошибка</translation>
    </message>
    <message>
      <source>Settings</source>
      <translation>Настройки</translation>
    </message>
    <message>
      <source>Follow the system</source>
      <translation>Как в системе</translation>
    </message>
    <message>
      <source>Up to {seconds} s</source>
      <translation>До {seconds} с</translation>
    </message>
    <message>
      <source>Reduced motion</source>
      <translation>Меньше движения</translation>
    </message>
    <message>
      <source>Nothing flies, slides or spins: things fade in where they land.</source>
      <translation>Ничто не летает, не скользит и не вращается: всё плавно появляется на своём месте.</translation>
    </message>
    <message>
      <source>Strikes with one possible target resolve by themselves</source>
      <translation>Удары с единственной целью наносятся сами</translation>
    </message>
    <message>
      <source>Screen</source>
      <translation>Экран</translation>
    </message>
    <message>
      <source>At the table</source>
      <translation>За столом</translation>
    </message>
    <message>
      <source>Animations</source>
      <translation>Анимация</translation>
    </message>
    <message>
      <source>Sounds</source>
      <translation>Звуки</translation>
    </message>
    <message>
      <source>The hard bot and Hint think</source>
      <translation>Сильный бот и подсказка думают</translation>
    </message>
    <message>
      <source>Apply</source>
      <translation>Применить</translation>
    </message>
    <message>
      <source>Version {version}. Free software under the MIT licence.</source>
      <translation>Версия {version}. Свободная программа под лицензией MIT.</translation>
    </message>
    <message>
      <source>An unofficial project. Its games follow published rules; its cards and their texts are its own.</source>
      <translation>Неофициальный проект. Игры следуют опубликованным правилам; карты и их тексты придуманы для него.</translation>
    </message>
    <message>
      <source>Icons: game-icons.net, by Lorc, Delapouite and others, under CC BY 3.0.</source>
      <translation>Значки: game-icons.net, авторы Lorc, Delapouite и другие, лицензия CC BY 3.0.</translation>
    </message>
    <message>
      <source>Fonts: PT Sans and PT Serif, by ParaType, under the SIL Open Font License.</source>
      <translation>Шрифты: PT Sans и PT Serif компании ParaType, лицензия SIL Open Font License.</translation>
    </message>
    <message>
      <source>Sounds: its own, played with miniaudio (MIT).</source>
      <translation>Звуки: собственные, воспроизводятся через miniaudio (MIT).</translation>
    </message>
    <message>
      <source>Made with Qt for Python (LGPL 3) and pyqtgraph (MIT).</source>
      <translation>Сделано на Qt for Python (LGPL 3) и pyqtgraph (MIT).</translation>
    </message>
    <message>
      <source>Licences</source>
      <translation>Лицензии</translation>
    </message>
  </context>
  <context>
    <name>qtgame.play.files</name>
    <message>
      <source>Saved games</source>
      <translation>Сохранённые партии</translation>
    </message>
    <message>
      <source>Open a saved game</source>
      <translation>Открыть сохранение</translation>
    </message>
    <message>
      <source>Save the game</source>
      <translation>Сохранить партию</translation>
    </message>
  </context>
  <context>
    <name>qtgame.play.history_screen</name>
    <message>
      <source>branch</source>
      <translation>вариант</translation>
    </message>
    <message>
      <source>{share}% ({wins} of {games})</source>
      <translation>{share}% ({wins} из {games})</translation>
    </message>
    <message>
      <source>All games</source>
      <translation>Все игры</translation>
    </message>
    <message>
      <source>Home</source>
      <translation>На главную</translation>
    </message>
    <message>
      <source>History</source>
      <translation>История</translation>
    </message>
    <message>
      <source>Past games</source>
      <translation>Сыгранные партии</translation>
    </message>
    <message>
      <source>Your wins</source>
      <translation>Ваши победы</translation>
    </message>
    <message>
      <source>By your strongest rival. Scenarios, branches and games among people don't count.</source>
      <translation>По самому сильному сопернику. Сценарии, варианты и партии между людьми не в счёт.</translation>
    </message>
    <message>
      <source>Games that you finish are kept here, to replay and review.</source>
      <translation>Здесь хранятся доигранные партии: их можно пересмотреть и разобрать.</translation>
    </message>
    <message>
      <source>Delete this game from the history? It can't be brought back.</source>
      <translation>Удалить эту партию из истории? Вернуть её будет нельзя.</translation>
    </message>
    <message>
      <source>Export the chart…</source>
      <translation>Экспорт графика…</translation>
    </message>
    <message>
      <source>Replay</source>
      <translation>Повтор</translation>
    </message>
    <message>
      <source>Review</source>
      <translation>Разбор</translation>
    </message>
    <message>
      <source>Round {number} · seed {seed}</source>
      <translation>Раунд {number} · зерно {seed}</translation>
    </message>
  </context>
  <context>
    <name>qtgame.play.home</name>
    <message>
      <source>Continue</source>
      <translation>Продолжить</translation>
    </message>
    <message>
      <source>Open a saved game…</source>
      <translation>Открыть сохранение…</translation>
    </message>
    <message>
      <source>Your games</source>
      <translation>Ваши партии</translation>
    </message>
    <message>
      <source>You make the moves. It does the arithmetic.</source>
      <translation>Ходы за вами, подсчёты за нами.</translation>
    </message>
    <message>
      <source>Import a pack…</source>
      <translation>Импорт набора…</translation>
    </message>
    <message>
      <source>Editor</source>
      <translation>Редактор</translation>
    </message>
    <message>
      <source>Keys</source>
      <translation>Клавиши</translation>
    </message>
    <message>
      <source>New game</source>
      <translation>Новая партия</translation>
    </message>
    <message numerus="yes">
      <source>{least}–{n} players</source>
      <translation>
        <numerusform>{least}–{n} игрок</numerusform>
        <numerusform>{least}–{n} игрока</numerusform>
        <numerusform>{least}–{n} игроков</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>qtgame.play.home_lists</name>
    <message>
      <source>Recover the database…</source>
      <translation>Восстановить базу…</translation>
    </message>
    <message>
      <source>Unfinished</source>
      <translation>Недоигранные</translation>
    </message>
    <message>
      <source>Recent saves</source>
      <translation>Недавние сохранения</translation>
    </message>
    <message>
      <source>Games are saved as you play, and wait here until you finish them.</source>
      <translation>Партии сохраняются по ходу игры и ждут здесь, пока вы их не доиграете.</translation>
    </message>
    <message>
      <source>Delete this unfinished game? It can't be brought back.</source>
      <translation>Удалить эту недоигранную партию? Вернуть её будет нельзя.</translation>
    </message>
  </context>
  <context>
    <name>qtgame.play.host</name>
    <message>
      <source>Something went wrong inside the app. Continue opens your game as it was last autosaved.</source>
      <translation>В программе что-то пошло не так. Кнопка «Продолжить» откроет партию с последнего автосохранения.</translation>
    </message>
    <message>
      <source>Autosave is off</source>
      <translation>Автосохранение отключено</translation>
    </message>
    <message>
      <source>The editor can't be started: {path}.</source>
      <translation>Не удаётся запустить редактор: {path}.</translation>
    </message>
  </context>
  <context>
    <name>qtgame.play.keeping</name>
    <message>
      <source>You can play, but games are not autosaved. Use Save in the menu to keep one elsewhere.</source>
      <translation>Играть можно, но партии не сохраняются автоматически. Чтобы записать партию в другое место, выберите «Сохранить» в меню.</translation>
    </message>
    <message>
      <source>Whichever you choose, the damaged file is kept in the same folder under another name.</source>
      <translation>В любом случае повреждённый файл останется в той же папке под другим именем.</translation>
    </message>
    <message>
      <source>There is no backup.</source>
      <translation>Резервной копии нет.</translation>
    </message>
    <message>
      <source>The last good backup is of {when}.</source>
      <translation>Последняя исправная резервная копия: {when}.</translation>
    </message>
    <message>
      <source>Until you choose, games and edits may not be saved.</source>
      <translation>Пока выбор не сделан, партии и правки могут не сохраняться.</translation>
    </message>
    <message>
      <source>Restore the backup</source>
      <translation>Восстановить из копии</translation>
    </message>
    <message>
      <source>Start a new one</source>
      <translation>Создать новую</translation>
    </message>
    <message>
      <source>Not now</source>
      <translation>Не сейчас</translation>
    </message>
  </context>
  <context>
    <name>qtgame.play.match_screen</name>
    <message>
      <source>Look at the table</source>
      <translation>Посмотреть на стол</translation>
    </message>
    <message>
      <source>Rematch</source>
      <translation>Реванш</translation>
    </message>
    <message>
      <source>Play it again</source>
      <translation>Сыграть ещё раз</translation>
    </message>
    <message>
      <source>Play a real game</source>
      <translation>Настоящая партия</translation>
    </message>
    <message>
      <source>Save…</source>
      <translation>Сохранить…</translation>
    </message>
    <message>
      <source>Make a scenario from this position…</source>
      <translation>Сделать сценарий из этой позиции…</translation>
    </message>
    <message>
      <source>The scenario opens in the editor, where every hand and deck can be seen.</source>
      <translation>Сценарий откроется в редакторе, где видны все руки и колоды.</translation>
    </message>
    <message>
      <source>Make a scenario</source>
      <translation>Новый сценарий из позиции</translation>
    </message>
    <message>
      <source>Let a person play for {name}</source>
      <translation>{name}: передать место человеку</translation>
    </message>
    <message>
      <source>Hand my seat to a bot</source>
      <translation>Передать моё место боту</translation>
    </message>
    <message>
      <source>Let a bot play for {name}</source>
      <translation>{name}: передать место боту</translation>
    </message>
    <message>
      <source>Give this game up?</source>
      <translation>Сдать эту партию?</translation>
    </message>
    <message>
      <source>{name}, give this game up?</source>
      <translation>{name}, сдать эту партию?</translation>
    </message>
    <message>
      <source>Concede</source>
      <translation>Сдаться</translation>
    </message>
  </context>
  <context>
    <name>qtgame.play.narrator</name>
    <message>
      <source>Otter</source>
      <translation>Выдра</translation>
    </message>
    <message>
      <source>Fox</source>
      <translation>Лис</translation>
    </message>
    <message>
      <source>Badger</source>
      <translation>Барсук</translation>
    </message>
    <message>
      <source>Owl</source>
      <translation>Сова</translation>
    </message>
    <message>
      <source>Hare</source>
      <translation>Заяц</translation>
    </message>
    <message>
      <source>Raccoon</source>
      <translation>Енот</translation>
    </message>
    <message>
      <source>why?</source>
      <translation>почему?</translation>
    </message>
    <message>
      <source>You</source>
      <translation>Вы</translation>
    </message>
    <message>
      <source>Bot</source>
      <translation>Бот</translation>
    </message>
    <message>
      <source>Bot {number}</source>
      <translation>Бот {number}</translation>
    </message>
  </context>
  <context>
    <name>qtgame.play.new_game</name>
    <message>
      <source>Standard options</source>
      <translation>Стандартные параметры</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>Имя</translation>
    </message>
    <message>
      <source>Tick at least one pack.</source>
      <translation>Отметьте хотя бы один набор.</translation>
    </message>
  </context>
  <context>
    <name>qtgame.play.overlays</name>
    <message>
      <source>Nobody wins</source>
      <translation>Никто не победил</translation>
    </message>
    <message>
      <source>You win!</source>
      <translation>Вы победили!</translation>
    </message>
    <message>
      <source>{name} wins</source>
      <translation>Побеждает {name}</translation>
    </message>
    <message>
      <source>A shared win: {names}</source>
      <translation>Общая победа: {names}</translation>
    </message>
    <message>
      <source>Show my cards</source>
      <translation>Показать мои карты</translation>
    </message>
    <message>
      <source>Pass the screen to</source>
      <translation>К экрану приглашается</translation>
    </message>
    <message>
      <source>Everyone else, look away.</source>
      <translation>Остальным — не подглядывать.</translation>
    </message>
  </context>
  <context>
    <name>qtgame.play.pack_import</name>
    <message>
      <source>“{name}” is imported. To play it, press New game under {game}, and tick it.</source>
      <translation>Набор «{name}» импортирован. Чтобы сыграть, нажмите «Новая партия» у игры «{game}» и отметьте его.</translation>
    </message>
  </context>
  <context>
    <name>qtgame.play.pack_preview</name>
    <message>
      <source>Replacing can't be undone here.</source>
      <translation>Отменить замену здесь будет нельзя.</translation>
    </message>
    <message>
      <source>Import</source>
      <comment>verb</comment>
      <translation>Импортировать</translation>
    </message>
    <message>
      <source>Keep both</source>
      <translation>Оставить оба</translation>
    </message>
  </context>
  <context>
    <name>qtgame.play.replay.findings</name>
    <message>
      <source>Good luck</source>
      <translation>Повезло</translation>
    </message>
    <message>
      <source>Bad luck</source>
      <translation>Не повезло</translation>
    </message>
    <message>
      <source>Gained by play</source>
      <translation>Удачная игра</translation>
    </message>
    <message>
      <source>Lost by play</source>
      <translation>Неудачная игра</translation>
    </message>
    <message>
      <source>{seat}: the chance to win went from {old}% to {new}%. Dice and cards: {luck}. Play: {play}.</source>
      <translation>{seat}: шанс на победу был {old}%, стал {new}%. Кубики и карты: {luck}. Игра: {play}.</translation>
    </message>
    <message>
      <source>“{button}”</source>
      <translation>«{button}»</translation>
    </message>
    <message>
      <source>another move</source>
      <translation>другой ход</translation>
    </message>
    <message numerus="yes">
      <source>Better by {n} point:</source>
      <translation>
        <numerusform>Лучше на {n} пункт:</numerusform>
        <numerusform>Лучше на {n} пункта:</numerusform>
        <numerusform>Лучше на {n} пунктов:</numerusform>
      </translation>
    </message>
    <message>
      <source>Played:</source>
      <translation>Сыграно:</translation>
    </message>
  </context>
  <context>
    <name>qtgame.play.replay.review_panel</name>
    <message>
      <source>Chance to win, %</source>
      <translation>Шанс на победу, %</translation>
    </message>
    <message>
      <source>Review the game</source>
      <translation>Разобрать партию</translation>
    </message>
    <message>
      <source>Find the turning points, and the choices that cost the most.</source>
      <translation>Найти переломные моменты и самые дорогие ошибки.</translation>
    </message>
    <message>
      <source>The review was stopped.</source>
      <translation>Разбор остановлен.</translation>
    </message>
    <message>
      <source>The review could not be finished.</source>
      <translation>Закончить разбор не удалось.</translation>
    </message>
    <message numerus="yes">
      <source>Cost {n} point</source>
      <translation>
        <numerusform>Потерян {n} пункт</numerusform>
        <numerusform>Потеряно {n} пункта</numerusform>
        <numerusform>Потеряно {n} пунктов</numerusform>
      </translation>
    </message>
    <message>
      <source>The hard bot found no move that was clearly better.</source>
      <translation>Сильный бот не нашёл ходов, которые были бы явно лучше.</translation>
    </message>
    <message>
      <source>Costliest choices</source>
      <translation>Самые дорогие ошибки</translation>
    </message>
    <message>
      <source>Turning points</source>
      <translation>Переломные моменты</translation>
    </message>
  </context>
  <context>
    <name>qtgame.play.replay.screen</name>
    <message>
      <source>Hands</source>
      <translation>Карты игроков</translation>
    </message>
    <message>
      <source>Try it</source>
      <comment>a move</comment>
      <translation>Попробовать</translation>
    </message>
    <message>
      <source>See how</source>
      <translation>Посмотреть</translation>
    </message>
    <message>
      <source>No cards</source>
      <translation>Карт нет</translation>
    </message>
  </context>
  <context>
    <name>qtgame.play.replay.transport</name>
    <message>
      <source>Play or pause</source>
      <translation>Пуск или пауза</translation>
    </message>
    <message>
      <source>The start</source>
      <translation>В начало</translation>
    </message>
    <message>
      <source>A move back</source>
      <translation>На ход назад</translation>
    </message>
    <message>
      <source>A move on</source>
      <translation>На ход вперёд</translation>
    </message>
    <message>
      <source>The end</source>
      <translation>В конец</translation>
    </message>
    <message>
      <source>Look from this seat</source>
      <translation>Смотреть глазами этого игрока</translation>
    </message>
    <message>
      <source>Play on from here</source>
      <translation>Играть отсюда</translation>
    </message>
  </context>
  <context>
    <name>qtgame.play.rulebook</name>
    <message>
      <source>Rules: {game}</source>
      <translation>Правила: {game}</translation>
    </message>
    <message>
      <source>Find a word or a rule's number; Enter finds the next</source>
      <translation>Найти слово или номер правила; Enter — следующее</translation>
    </message>
  </context>
  <context>
    <name>qtgame.play.settings</name>
    <message>
      <source>Slow</source>
      <comment>animation</comment>
      <translation>Медленная</translation>
    </message>
    <message>
      <source>Normal</source>
      <comment>animation</comment>
      <translation>Обычная</translation>
    </message>
    <message>
      <source>Fast</source>
      <comment>animation</comment>
      <translation>Быстрая</translation>
    </message>
    <message>
      <source>Off</source>
      <comment>animation</comment>
      <translation>Выключена</translation>
    </message>
    <message>
      <source>Dark</source>
      <comment>theme</comment>
      <translation>Тёмная</translation>
    </message>
    <message>
      <source>Light</source>
      <comment>theme</comment>
      <translation>Светлая</translation>
    </message>
    <message>
      <source>Normal</source>
      <comment>text size</comment>
      <translation>Обычный</translation>
    </message>
    <message>
      <source>Large</source>
      <comment>text size</comment>
      <translation>Крупный</translation>
    </message>
    <message>
      <source>Larger</source>
      <comment>text size</comment>
      <translation>Очень крупный</translation>
    </message>
    <message>
      <source>Off</source>
      <comment>sound</comment>
      <translation>Выключены</translation>
    </message>
    <message>
      <source>Quiet</source>
      <comment>sound</comment>
      <translation>Тихие</translation>
    </message>
    <message>
      <source>Normal</source>
      <comment>sound</comment>
      <translation>Обычные</translation>
    </message>
  </context>
  <context>
    <name>qtgame.play.shortcuts</name>
    <message>
      <source>Step through what can be used</source>
      <translation>Перебрать доступные действия</translation>
    </message>
    <message>
      <source>Shift+arrows</source>
      <translation>Shift+стрелки</translation>
    </message>
    <message>
      <source>Look at anything on the table</source>
      <translation>Осмотреть всё, что есть на столе</translation>
    </message>
    <message>
      <source>Space</source>
      <translation>Пробел</translation>
    </message>
    <message>
      <source>The gold button</source>
      <translation>Золотая кнопка</translation>
    </message>
    <message>
      <source>The other buttons</source>
      <translation>Остальные кнопки</translation>
    </message>
    <message>
      <source>Put down what you picked</source>
      <translation>Снять выбор</translation>
    </message>
    <message>
      <source>Why? The rule behind a refusal or a sum</source>
      <translation>Почему? Правило, которое объясняет отказ или сумму</translation>
    </message>
    <message>
      <source>Zoom the board, or reset it</source>
      <translation>Изменить или сбросить масштаб</translation>
    </message>
    <message>
      <source>Pass until my turn</source>
      <translation>Пас до моего хода</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>Назад</translation>
    </message>
    <message>
      <source>Menu</source>
      <translation>Меню</translation>
    </message>
    <message>
      <source>Left, Right</source>
      <translation>Влево, вправо</translation>
    </message>
    <message>
      <source>A move back, or on</source>
      <translation>На ход назад или вперёд</translation>
    </message>
    <message>
      <source>A round back, or on</source>
      <translation>На раунд назад или вперёд</translation>
    </message>
    <message>
      <source>The start, or the end</source>
      <translation>В начало или в конец</translation>
    </message>
    <message>
      <source>Close the replay</source>
      <translation>Закрыть повтор</translation>
    </message>
    <message>
      <source>In a replay</source>
      <translation>В повторе</translation>
    </message>
    <message>
      <source>In the window</source>
      <translation>В окне</translation>
    </message>
  </context>
  <context>
    <name>qtgame.play.tables.adventurer.character_sheet</name>
    <message>
      <source>Doesn't count now</source>
      <translation>Сейчас не действует</translation>
    </message>
    <message>
      <source>No cards in play.</source>
      <translation>Выложенных карт нет.</translation>
    </message>
    <message>
      <source>Hand: {count} of {limit}</source>
      <translation>Рука: {count} из {limit}</translation>
    </message>
  </context>
  <context>
    <name>qtgame.play.tables.adventurer.characters</name>
    <message>
      <source>Head</source>
      <translation>Голова</translation>
    </message>
    <message>
      <source>Body</source>
      <translation>Тело</translation>
    </message>
    <message>
      <source>Hand</source>
      <comment>slot</comment>
      <translation>Рука</translation>
    </message>
    <message>
      <source>Feet</source>
      <translation>Ноги</translation>
    </message>
    <message>
      <source>Human</source>
      <translation>Человек</translation>
    </message>
    <message>
      <source>Dead</source>
      <translation>Смерть</translation>
    </message>
    <message>
      <source>Helping</source>
      <translation>Помогает</translation>
    </message>
    <message>
      <source>Passed</source>
      <translation>Пас</translation>
    </message>
    <message>
      <source>{count} in hand</source>
      <translation>на руке: {count}</translation>
    </message>
    <message>
      <source>No class</source>
      <translation>Без класса</translation>
    </message>
  </context>
  <context>
    <name>qtgame.play.tables.adventurer.deal_form</name>
    <message>
      <source>Help</source>
      <translation>Помощь</translation>
    </message>
    <message>
      <source>Trade</source>
      <translation>Обмен</translation>
    </message>
    <message>
      <source>Click a card to put it in the deal, or to take it out.</source>
      <translation>Щёлкните карту, чтобы добавить её в сделку или убрать.</translation>
    </message>
    <message>
      <source>Treasures for the helper</source>
      <translation>Сокровища помощнику</translation>
    </message>
    <message>
      <source>The helper picks first</source>
      <translation>Помощник выбирает первым</translation>
    </message>
    <message>
      <source>Ask</source>
      <translation>Кого просить</translation>
    </message>
    <message>
      <source>With</source>
      <translation>С кем</translation>
    </message>
    <message>
      <source>Treasures for the helper, of {count}:</source>
      <translation>Сокровищ помощнику, из {count}:</translation>
    </message>
    <message>
      <source>Decline</source>
      <translation>Отказаться</translation>
    </message>
    <message>
      <source>Just show my hand</source>
      <translation>Просто показать руку</translation>
    </message>
    <message>
      <source>You give</source>
      <translation>Вы отдаёте</translation>
    </message>
    <message>
      <source>{name} gives</source>
      <translation>{name} отдаёт</translation>
    </message>
    <message numerus="yes">
      <source>{n} card</source>
      <comment>given</comment>
      <translation>
        <numerusform>{n} карту</numerusform>
        <numerusform>{n} карты</numerusform>
        <numerusform>{n} карт</numerusform>
      </translation>
    </message>
    <message>
      <source>no cards</source>
      <comment>given</comment>
      <translation>0 карт</translation>
    </message>
    <message>
      <source>Played on the helper</source>
      <translation>На помощника</translation>
    </message>
    <message>
      <source>Equipped</source>
      <translation>Надето</translation>
    </message>
    <message>
      <source>No items.</source>
      <translation>Шмоток нет.</translation>
    </message>
    <message>
      <source>{gold} gold</source>
      <comment>coins</comment>
      <translation>{gold} голдов</translation>
    </message>
    <message>
      <source>No gold</source>
      <translation>Без голдов</translation>
    </message>
    <message>
      <source>Counter-offer</source>
      <translation>Предложить своё</translation>
    </message>
    <message>
      <source>Accept</source>
      <translation>Согласиться</translation>
    </message>
    <message>
      <source>Ask for help</source>
      <translation>Просить помощи</translation>
    </message>
    <message>
      <source>Offer</source>
      <translation>Предложить</translation>
    </message>
    <message>
      <source>Change any term to make your one counter-offer.</source>
      <translation>Измените любое условие, чтобы один раз предложить своё.</translation>
    </message>
    <message>
      <source>Gold is paid if the fight is won.</source>
      <translation>Голды платятся, если бой выигран.</translation>
    </message>
    <message>
      <source>Items and cards are handed over if the fight is won.</source>
      <translation>Шмотки и карты передаются, если бой выигран.</translation>
    </message>
  </context>
  <context>
    <name>qtgame.play.tables.adventurer.explain</name>
    <message>
      <source>Click to see all their cards in play.</source>
      <translation>Щёлкните, чтобы увидеть все выложенные карты.</translation>
    </message>
    <message>
      <source>{left} in the deck, {gone} discarded</source>
      <translation>В колоде: {left}, в сбросе: {gone}</translation>
    </message>
    <message>
      <source>Nothing that you carry would be better.</source>
      <translation>В мешке нет ничего лучше.</translation>
    </message>
    <message>
      <source>Needs {least} or more on a d6.</source>
      <translation>На кубике нужно {least} или больше.</translation>
    </message>
    <message>
      <source>No roll is needed.</source>
      <translation>Бросок не нужен.</translation>
    </message>
    <message>
      <source>No roll is enough.</source>
      <translation>Никакой бросок не спасёт.</translation>
    </message>
  </context>
  <context>
    <name>qtgame.play.tables.adventurer.fight_scene</name>
    <message>
      <source>{chance} to run away</source>
      <translation>Шанс смывки: {chance}</translation>
    </message>
    <message numerus="yes">
      <source>Winning by {n}</source>
      <translation>
        <numerusform>Перевес игроков: {n}</numerusform>
        <numerusform>Перевес игроков: {n}</numerusform>
        <numerusform>Перевес игроков: {n}</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Losing by {n}</source>
      <translation>
        <numerusform>Перевес монстров: {n}</numerusform>
        <numerusform>Перевес монстров: {n}</numerusform>
        <numerusform>Перевес монстров: {n}</numerusform>
      </translation>
    </message>
    <message>
      <source>A tie, which the players win</source>
      <translation>Ничья в пользу игроков</translation>
    </message>
    <message>
      <source>A tie, which the monsters win</source>
      <translation>Ничья в пользу монстров</translation>
    </message>
    <message numerus="yes">
      <source>{n} more</source>
      <translation>
        <numerusform>Ещё {n}</numerusform>
        <numerusform>Ещё {n}</numerusform>
        <numerusform>Ещё {n}</numerusform>
      </translation>
    </message>
    <message>
      <source>{name}: Level</source>
      <translation>{name}: уровень</translation>
    </message>
    <message numerus="yes">
      <source>{n} level</source>
      <translation>
        <numerusform>{n} уровень</numerusform>
        <numerusform>{n} уровня</numerusform>
        <numerusform>{n} уровней</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} treasure</source>
      <translation>
        <numerusform>{n} сокровище</numerusform>
        <numerusform>{n} сокровища</numerusform>
        <numerusform>{n} сокровищ</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>qtgame.play.tables.adventurer.gestures</name>
    <message>
      <source>Discard</source>
      <translation>Сбросить</translation>
    </message>
    <message>
      <source>Give: {name}</source>
      <translation>Отдать: {name}</translation>
    </message>
    <message>
      <source>Lay out</source>
      <translation>Выложить</translation>
    </message>
    <message>
      <source>Use the power</source>
      <translation>Применить способность</translation>
    </message>
    <message>
      <source>Play it</source>
      <translation>Сыграть</translation>
    </message>
    <message>
      <source>Play it on myself</source>
      <translation>Сыграть на себя</translation>
    </message>
    <message>
      <source>To the hireling</source>
      <translation>Наёмнику</translation>
    </message>
    <message>
      <source>Unequip</source>
      <translation>Снять</translation>
    </message>
    <message>
      <source>Equip</source>
      <translation>Надеть</translation>
    </message>
  </context>
  <context>
    <name>qtgame.play.tables.adventurer.prompts</name>
    <message>
      <source>Ready</source>
      <translation>Готово</translation>
    </message>
    <message>
      <source>Done</source>
      <translation>Готово</translation>
    </message>
    <message>
      <source>Accept the roll</source>
      <translation>Оставить бросок</translation>
    </message>
    <message>
      <source>the players' side</source>
      <translation>сторона игроков</translation>
    </message>
    <message>
      <source>the monsters' side</source>
      <translation>сторона монстров</translation>
    </message>
    <message>
      <source>Target: {target}.</source>
      <translation>Цель: {target}.</translation>
    </message>
    <message>
      <source>{card} is about to take effect.</source>
      <translation>Сейчас подействует карта {card}.</translation>
    </message>
    <message>
      <source>{seat} is fighting: {standing}.</source>
      <translation>{seat} в бою, {standing}.</translation>
    </message>
    <message numerus="yes">
      <source>{n} card must go to charity.</source>
      <translation>
        <numerusform>{n} карта уйдёт на милостыню.</numerusform>
        <numerusform>{n} карты уйдут на милостыню.</numerusform>
        <numerusform>{n} карт уйдут на милостыню.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} card must be discarded.</source>
      <translation>
        <numerusform>{n} карту придётся сбросить.</numerusform>
        <numerusform>{n} карты придётся сбросить.</numerusform>
        <numerusform>{n} карт придётся сбросить.</numerusform>
      </translation>
    </message>
    <message>
      <source>Ask for help…</source>
      <translation>Просить помощи…</translation>
    </message>
    <message>
      <source>Run away ({chance})</source>
      <translation>Смыться ({chance})</translation>
    </message>
    <message>
      <source>Your rivals may still interfere.</source>
      <translation>Соперники ещё могут вмешаться.</translation>
    </message>
    <message>
      <source>Finish the fight</source>
      <translation>Завершить бой</translation>
    </message>
    <message>
      <source>Trade…</source>
      <translation>Обмен…</translation>
    </message>
    <message>
      <source>See the offer…</source>
      <translation>Условия…</translation>
    </message>
    <message>
      <source>Go on…</source>
      <translation>Продолжить…</translation>
    </message>
    <message>
      <source>Take</source>
      <translation>Взять</translation>
    </message>
    <message>
      <source>Pass</source>
      <translation>Пас</translation>
    </message>
    <message>
      <source>Play a card or a power, or pass.</source>
      <translation>Сыграйте карту, примените способность или спасуйте.</translation>
    </message>
    <message>
      <source>Roll ({chance})</source>
      <translation>Бросить ({chance})</translation>
    </message>
  </context>
  <context>
    <name>qtgame.play.tables.adventurer.scene</name>
    <message>
      <source>The hand that is shown</source>
      <translation>Показанная рука</translation>
    </message>
    <message>
      <source>To be taken</source>
      <translation>На разбор</translation>
    </message>
  </context>
  <context>
    <name>qtgame.play.tables.adventurer.stories</name>
    <message>
      <source>Level {level}</source>
      <translation>Уровень {level}</translation>
    </message>
    <message>
      <source>Escaped</source>
      <translation>Смывка!</translation>
    </message>
    <message>
      <source>Caught!</source>
      <translation>Не уйти!</translation>
    </message>
    <message>
      <source>Cancelled</source>
      <translation>Отмена</translation>
    </message>
    <message>
      <source>Help!</source>
      <translation>На помощь!</translation>
    </message>
    <message>
      <source>It's a deal</source>
      <translation>По рукам</translation>
    </message>
    <message>
      <source>No deal</source>
      <translation>Отказ</translation>
    </message>
  </context>
  <context>
    <name>qtgame.play.tables.adventurer.table</name>
    <message>
      <source>{card}: click a lit place, or drag it there.</source>
      <translation>{card}: щёлкните подсвеченное место или перетащите карту туда.</translation>
    </message>
  </context>
  <context>
    <name>qtgame.play.tables.adventurer.wares_form</name>
    <message>
      <source>{gold} short of a level</source>
      <translation>до уровня не хватает {gold}</translation>
    </message>
    <message>
      <source>{gold} left over is lost</source>
      <translation>остаток {gold} пропадёт</translation>
    </message>
  </context>
  <context>
    <name>qtgame.play.tables.duel.explain</name>
    <message>
      <source>Income</source>
      <translation>Доход</translation>
    </message>
    <message>
      <source>First in every round: {seat}.</source>
      <translation>Первый ход в каждом раунде: {seat}.</translation>
    </message>
    <message>
      <source>Opens for {cost} Babos$, and allows one more collector.</source>
      <translation>Открывается за {cost} Babos$ и даёт право ещё на одного сборщика.</translation>
    </message>
    <message>
      <source>Adds {income} Babos$ to its owner's income.</source>
      <translation>Добавляет {income} Babos$ к доходу владельца.</translation>
    </message>
    <message>
      <source>Health: {left} of {full}.</source>
      <translation>Здоровье: {left} из {full}.</translation>
    </message>
    <message>
      <source>Costs {cost} Babos$.</source>
      <translation>Стоит {cost} Babos$.</translation>
    </message>
    <message>
      <source>Armour</source>
      <translation>Броня</translation>
    </message>
    <message>
      <source>Dashed cells: where it could move.</source>
      <translation>Пунктир: клетки, куда он может пойти.</translation>
    </message>
    <message>
      <source>That leaves it {count} health.</source>
      <translation>Останется здоровья: {count}.</translation>
    </message>
    <message>
      <source>That kills it.</source>
      <translation>Этот боец погибнет.</translation>
    </message>
    <message>
      <source>Strikes come after all the moves.</source>
      <translation>Удары наносятся после всех перемещений.</translation>
    </message>
    <message>
      <source>That wins the game.</source>
      <translation>Это победа.</translation>
    </message>
    <message numerus="yes">
      <source>Can strike {seat} for {n}.</source>
      <translation>
        <numerusform>Можно ударить: {seat} потеряет {n} здоровья.</numerusform>
        <numerusform>Можно ударить: {seat} потеряет {n} здоровья.</numerusform>
        <numerusform>Можно ударить: {seat} потеряет {n} здоровья.</numerusform>
      </translation>
    </message>
    <message>
      <source>Can destroy the collector.</source>
      <translation>Можно уничтожить сборщика.</translation>
    </message>
    <message numerus="yes">
      <source>Can leave the collector at {n} health.</source>
      <translation>
        <numerusform>После удара у сборщика останется {n} здоровья.</numerusform>
        <numerusform>После удара у сборщика останется {n} здоровья.</numerusform>
        <numerusform>После удара у сборщика останется {n} здоровья.</numerusform>
      </translation>
    </message>
    <message>
      <source>{card} strikes before {other}</source>
      <translation>{card} бьёт раньше, чем {other}</translation>
    </message>
    <message>
      <source>{card} strikes after {other}</source>
      <translation>{card} бьёт позже, чем {other}</translation>
    </message>
    <message>
      <source>{chance} to kill it</source>
      <translation>{chance} — убить</translation>
    </message>
    <message numerus="yes">
      <source>{chance} to deal {n} damage</source>
      <translation>
        <numerusform>{chance} — нанести {n} урон</numerusform>
        <numerusform>{chance} — нанести {n} урона</numerusform>
        <numerusform>{chance} — нанести {n} урона</numerusform>
      </translation>
    </message>
    <message>
      <source>(it evades on {rolls})</source>
      <translation>(уклоняется на {rolls})</translation>
    </message>
    <message>
      <source>{chance} to be killed</source>
      <translation>{chance} — погибнуть</translation>
    </message>
    <message numerus="yes">
      <source>{chance} to take {n} damage</source>
      <translation>
        <numerusform>{chance} — получить {n} урон</numerusform>
        <numerusform>{chance} — получить {n} урона</numerusform>
        <numerusform>{chance} — получить {n} урона</numerusform>
      </translation>
    </message>
    <message>
      <source>No strike back</source>
      <translation>Ответного удара не будет</translation>
    </message>
  </context>
  <context>
    <name>qtgame.play.tables.duel.scene</name>
    <message>
      <source>Common</source>
      <comment>under a pile</comment>
      <translation>Обыч.</translation>
    </message>
    <message>
      <source>Uncom.</source>
      <comment>under a pile</comment>
      <translation>Необыч.</translation>
    </message>
    <message>
      <source>Rare</source>
      <comment>under a pile</comment>
      <translation>Редкая</translation>
    </message>
    <message>
      <source>Epic</source>
      <comment>under a pile</comment>
      <translation>Эпич.</translation>
    </message>
    <message>
      <source>Legend</source>
      <comment>under a pile</comment>
      <translation>Легенд.</translation>
    </message>
    <message>
      <source>goes 1st</source>
      <translation>ходит 1-м</translation>
    </message>
    <message>
      <source>goes 2nd</source>
      <translation>ходит 2-м</translation>
    </message>
    <message>
      <source>Babos$  +{income} a turn</source>
      <translation>Babos$  +{income} за ход</translation>
    </message>
    <message>
      <source>Libraries</source>
      <translation>Библиотеки</translation>
    </message>
  </context>
  <context>
    <name>qtgame.play.tables.duel.stories</name>
    <message>
      <source>Evaded</source>
      <translation>Мимо</translation>
    </message>
    <message>
      <source>Stunned</source>
      <translation>Оглушён</translation>
    </message>
  </context>
  <context>
    <name>qtgame.play.tables.duel.table</name>
    <message>
      <source>Pick a target for {card}.</source>
      <translation>Выберите цель для карты {card}.</translation>
    </message>
    <message>
      <source>Strike</source>
      <translation>Ударить</translation>
    </message>
    <message>
      <source>Don't strike</source>
      <translation>Не бить</translation>
    </message>
    <message>
      <source>That ends your buying.</source>
      <translation>Покупки на этом закончатся.</translation>
    </message>
    <message>
      <source>Done buying</source>
      <translation>К движению</translation>
    </message>
    <message>
      <source>To the strikes</source>
      <translation>К ударам</translation>
    </message>
    <message>
      <source>End turn</source>
      <translation>Завершить ход</translation>
    </message>
  </context>
  <context>
    <name>qtgame.play.tables.mode</name>
    <message>
      <source>Result</source>
      <translation>Итог</translation>
    </message>
  </context>
  <context>
    <name>qtgame.play.tables.munchkin.characters</name>
    <message>
      <source>Equip best</source>
      <translation>Надеть лучшее</translation>
    </message>
    <message>
      <source>Both hands</source>
      <translation>Обе руки</translation>
    </message>
    <message>
      <source>By a hireling</source>
      <translation>У наёмника</translation>
    </message>
  </context>
  <context>
    <name>qtgame.play.tables.munchkin.explain</name>
    <message>
      <source>Played for the players</source>
      <translation>Сыграно за игроков</translation>
    </message>
    <message>
      <source>You would beat it as you are.</source>
      <translation>Вам хватит силы его победить.</translation>
    </message>
    <message numerus="yes">
      <source>You would need {n} more strength.</source>
      <translation>
        <numerusform>Вам не хватает силы: {n}.</numerusform>
        <numerusform>Вам не хватает силы: {n}.</numerusform>
        <numerusform>Вам не хватает силы: {n}.</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>qtgame.play.tables.munchkin.fight_scene</name>
    <message>
      <source>The players win ties</source>
      <translation>Ничья — победа игроков</translation>
    </message>
  </context>
  <context>
    <name>qtgame.play.tables.munchkin.gestures</name>
    <message>
      <source>Fight it</source>
      <translation>Сразиться</translation>
    </message>
    <message>
      <source>Bring it in, undead</source>
      <translation>Ввести как нежить</translation>
    </message>
    <message>
      <source>Bring it in</source>
      <translation>Ввести в бой</translation>
    </message>
  </context>
  <context>
    <name>qtgame.play.tables.munchkin.middle</name>
    <message>
      <source>Behind the door</source>
      <translation>За дверью</translation>
    </message>
    <message>
      <source>Behind the door: it went to your hand</source>
      <translation>За дверью: карта ушла вам в руку</translation>
    </message>
    <message>
      <source>Behind the door: {name} keeps it</source>
      <translation>За дверью: карту забирает {name}</translation>
    </message>
  </context>
  <context>
    <name>qtgame.play.tables.munchkin.prompts</name>
    <message>
      <source>Kick the door</source>
      <translation>Вышибить дверь</translation>
    </message>
    <message>
      <source>Loot the room</source>
      <translation>Обыскать комнату</translation>
    </message>
    <message>
      <source>Draw</source>
      <translation>Тянуть</translation>
    </message>
    <message>
      <source>Sell…</source>
      <translation>Продать…</translation>
    </message>
    <message>
      <source>Play a card or a power, or run.</source>
      <translation>Сыграйте карту, примените способность или смывайтесь.</translation>
    </message>
    <message>
      <source>Play a card or a power, ask for help, or run.</source>
      <translation>Сыграйте карту, попросите помощи или смывайтесь.</translation>
    </message>
  </context>
  <context>
    <name>qtgame.play.tables.munchkin.sale_form</name>
    <message>
      <source>Sell</source>
      <translation>Продать</translation>
    </message>
    <message>
      <source>Every full 1,000 gold buys a level. There is no change.</source>
      <translation>За каждую полную 1000 голдов дают уровень. Сдачи не дают.</translation>
    </message>
    <message>
      <source>{gold} gold</source>
      <translation>{gold} голдов</translation>
    </message>
    <message>
      <source>the dearest at double</source>
      <translation>самая дорогая — вдвое</translation>
    </message>
    <message numerus="yes">
      <source>buys {n} level</source>
      <translation>
        <numerusform>даёт {n} уровень</numerusform>
        <numerusform>даёт {n} уровня</numerusform>
        <numerusform>даёт {n} уровней</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>qtgame.play.tables.munchkin.table</name>
    <message>
      <source>Together: {ours} against {theirs}.</source>
      <translation>Вместе: {ours} против {theirs}.</translation>
    </message>
    <message>
      <source>That wins the fight.</source>
      <translation>Этого хватит для победы.</translation>
    </message>
    <message>
      <source>That is not enough.</source>
      <translation>Этого мало.</translation>
    </message>
    <message>
      <source>This kill means Level 10 for: {seat}.</source>
      <translation>Эта победа даст 10-й уровень: {seat}.</translation>
    </message>
  </context>
  <context>
    <name>qtgame.play.tables.prompt_bar</name>
    <message>
      <source>{seat} is playing…</source>
      <translation>Играет {seat}…</translation>
    </message>
    <message>
      <source>Looking for a good move…</source>
      <translation>Ищу хороший ход…</translation>
    </message>
    <message>
      <source>Hint: the move is marked in gold.</source>
      <translation>Подсказка: ход отмечен золотым.</translation>
    </message>
    <message>
      <source>Hint: press “{button}”.</source>
      <translation>Подсказка: нажмите «{button}».</translation>
    </message>
  </context>
  <context>
    <name>qtgame.play.tables.quest.characters</name>
    <message>
      <source>Steps</source>
      <translation>Шаги</translation>
    </message>
    <message>
      <source>Equipped</source>
      <comment>heading</comment>
      <translation>Надето</translation>
    </message>
    <message>
      <source>Backpack</source>
      <translation>Рюкзак</translation>
    </message>
    <message>
      <source>Also in play</source>
      <translation>Ещё в игре</translation>
    </message>
  </context>
  <context>
    <name>qtgame.play.tables.quest.dungeon_map</name>
    <message>
      <source>Explore</source>
      <translation>Разведать</translation>
    </message>
    <message numerus="yes">
      <source>{n} step</source>
      <translation>
        <numerusform>{n} шаг</numerusform>
        <numerusform>{n} шага</numerusform>
        <numerusform>{n} шагов</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>qtgame.play.tables.quest.explain</name>
    <message>
      <source>1 step. Any monster passes. Help, trades and one-shots reach through it.</source>
      <translation>1 шаг. Проходит любой монстр. Через него можно помогать, меняться и бросать разовые шмотки.</translation>
    </message>
    <message>
      <source>1 step. It stops large monsters. Help, trades and one-shots reach through it.</source>
      <translation>1 шаг. Крупные монстры не проходят. Через неё можно помогать, меняться и бросать разовые шмотки.</translation>
    </message>
    <message>
      <source>3 steps. Only tiny monsters and smashers pass.</source>
      <translation>3 шага. Проходят только крошечные монстры и громилы.</translation>
    </message>
    <message>
      <source>3 steps. Only tiny and small monsters, and smashers, pass.</source>
      <translation>3 шага. Проходят только крошечные и мелкие монстры да громилы.</translation>
    </message>
    <message>
      <source>Nobody passes without a card that allows it.</source>
      <translation>Без особой карты не пройти никому.</translation>
    </message>
    <message>
      <source>It follows the arrows from room to room.</source>
      <translation>Идёт по стрелкам из комнаты в комнату.</translation>
    </message>
    <message>
      <source>It follows the arrow for one room.</source>
      <translation>Идёт по стрелке на одну комнату.</translation>
    </message>
    <message>
      <source>It goes against the arrows from room to room.</source>
      <translation>Идёт против стрелок из комнаты в комнату.</translation>
    </message>
    <message>
      <source>It goes one room towards the nearest player.</source>
      <translation>Идёт на одну комнату к ближайшему игроку.</translation>
    </message>
    <message>
      <source>It follows the arrows through every kind of door.</source>
      <translation>Идёт по стрелкам сквозь любые двери.</translation>
    </message>
    <message>
      <source>It stays where it is.</source>
      <translation>Сидит на месте.</translation>
    </message>
    <message>
      <source>Search: d6 {bonus}</source>
      <translation>Обыск: d6 {bonus}</translation>
    </message>
    <message>
      <source>A lost fight costs 1 health, and at 0 you die. The Entrance heals you.</source>
      <translation>Проигранный бой стоит 1 здоровья, на нуле вы погибаете. У Входа можно лечиться.</translation>
    </message>
    <message>
      <source>On your turn, 1,000 in gold and items buys a level.</source>
      <translation>В свой ход за 1000 голдами и шмотками можно купить уровень.</translation>
    </message>
    <message numerus="yes">
      <source>It holds {n} unequipped item.</source>
      <translation>
        <numerusform>Вмещает {n} ненадетую шмотку.</numerusform>
        <numerusform>Вмещает {n} ненадетые шмотки.</numerusform>
        <numerusform>Вмещает {n} ненадетых шмоток.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Click to go: {n} step.</source>
      <translation>
        <numerusform>Щёлкните, чтобы пойти: {n} шаг.</numerusform>
        <numerusform>Щёлкните, чтобы пойти: {n} шага.</numerusform>
        <numerusform>Щёлкните, чтобы пойти: {n} шагов.</numerusform>
      </translation>
    </message>
    <message>
      <source>There is no way here that is free of monsters.</source>
      <translation>Сюда нет пути в обход монстров.</translation>
    </message>
    <message numerus="yes">
      <source>{n} step away.</source>
      <translation>
        <numerusform>Идти {n} шаг.</numerusform>
        <numerusform>Идти {n} шага.</numerusform>
        <numerusform>Идти {n} шагов.</numerusform>
      </translation>
    </message>
    <message>
      <source>A new room always holds a monster. Its explorer draws an Intervention.</source>
      <translation>В новой комнате всегда есть монстр. Открывший её берёт карту вмешательства.</translation>
    </message>
    <message>
      <source>Unexplored</source>
      <translation>Не разведано</translation>
    </message>
    <message>
      <source>Lying here: {things}.</source>
      <translation>Здесь лежит: {things}.</translation>
    </message>
    <message>
      <source>{chance} that a monster walks in at the next move.</source>
      <translation>Шанс, что при ближайшем движении сюда придёт монстр: {chance}.</translation>
    </message>
    <message>
      <source>Colour: {seat}.</source>
      <translation>Цвет: {seat}.</translation>
    </message>
    <message>
      <source>It keeps: {things}.</source>
      <translation>При нём: {things}.</translation>
    </message>
    <message numerus="yes">
      <source>{n} monster would move.</source>
      <translation>
        <numerusform>пойдёт {n} монстр.</numerusform>
        <numerusform>пойдут {n} монстра.</numerusform>
        <numerusform>пойдут {n} монстров.</numerusform>
      </translation>
    </message>
    <message>
      <source>An Intervention for: {seat}.</source>
      <translation>Карта вмешательства: {seat}.</translation>
    </message>
  </context>
  <context>
    <name>qtgame.play.tables.quest.fight_panel</name>
    <message>
      <source>{chance} to win</source>
      <translation>Шанс победы {chance}</translation>
    </message>
    <message>
      <source>Rolled {total}</source>
      <translation>Выпало {total}</translation>
    </message>
    <message numerus="yes">
      <source>+{n} die</source>
      <translation>
        <numerusform>+{n} кубик</numerusform>
        <numerusform>+{n} кубика</numerusform>
        <numerusform>+{n} кубиков</numerusform>
      </translation>
    </message>
    <message>
      <source>The Boss</source>
      <translation>Босс</translation>
    </message>
    <message>
      <source>The fight is lost</source>
      <translation>Бой проигран</translation>
    </message>
    <message>
      <source>The game</source>
      <translation>Победа в игре</translation>
    </message>
    <message>
      <source>Losing kills</source>
      <translation>Поражение убьёт</translation>
    </message>
    <message>
      <source>With help: {seat}</source>
      <translation>С помощью: {seat}</translation>
    </message>
  </context>
  <context>
    <name>qtgame.play.tables.quest.forecast</name>
    <message>
      <source>.</source>
      <comment>decimal mark</comment>
      <translation>,</translation>
    </message>
    <message numerus="yes">
      <source>{total} + {n} die</source>
      <translation>
        <numerusform>{total} + {n} кубик</numerusform>
        <numerusform>{total} + {n} кубика</numerusform>
        <numerusform>{total} + {n} кубиков</numerusform>
      </translation>
    </message>
    <message>
      <source>Dice</source>
      <translation>Кубики</translation>
    </message>
    <message numerus="yes">
      <source>Gang of {n}</source>
      <translation>
        <numerusform>Банда из {n} монстра</numerusform>
        <numerusform>Банда из {n} монстров</numerusform>
        <numerusform>Банда из {n} монстров</numerusform>
      </translation>
    </message>
    <message>
      <source>Alone</source>
      <translation>В одиночку</translation>
    </message>
    <message>
      <source>Together</source>
      <translation>Вместе</translation>
    </message>
    <message>
      <source>At 1 health, losing means death.</source>
      <translation>При 1 здоровья поражение смертельно.</translation>
    </message>
    <message>
      <source>That is for a plain Boss: the monster drawn adds its own rules, and often dice. Losing costs a level.</source>
      <translation>Это против простого Босса: монстр из колоды добавит свои свойства, а часто и кубики. Поражение стоит уровня.</translation>
    </message>
  </context>
  <context>
    <name>qtgame.play.tables.quest.gestures</name>
    <message>
      <source>Drop it here</source>
      <translation>Оставить здесь</translation>
    </message>
  </context>
  <context>
    <name>qtgame.play.tables.quest.map_faces</name>
    <message>
      <source>Special rule</source>
      <translation>Особое правило</translation>
    </message>
  </context>
  <context>
    <name>qtgame.play.tables.quest.prompts</name>
    <message>
      <source>Buy a level…</source>
      <translation>Уровень…</translation>
    </message>
    <message>
      <source>Fight ({chance})</source>
      <translation>В бой ({chance})</translation>
    </message>
    <message>
      <source>Set the tile</source>
      <translation>Положить</translation>
    </message>
    <message>
      <source>Turn it</source>
      <translation>Повернуть</translation>
    </message>
    <message>
      <source>It won't leave that player, who draws a card for beating it.</source>
      <translation>Монстр не уйдёт от этого игрока, а тот за победу возьмёт карту.</translation>
    </message>
    <message>
      <source>Choose what to sell: {gold} gold so far.</source>
      <comment>coins</comment>
      <translation>Выберите, что продать. Пока набралось {gold} голдов.</translation>
    </message>
    <message>
      <source>Take all</source>
      <translation>Взять всё</translation>
    </message>
    <message>
      <source>Pay {gold}: {effect}</source>
      <translation>За {gold}: {effect}</translation>
    </message>
    <message>
      <source>Deal: {effect}</source>
      <translation>Сделка: {effect}</translation>
    </message>
    <message>
      <source>Deal for {gold}</source>
      <translation>Сделка за {gold}</translation>
    </message>
    <message>
      <source>Deal</source>
      <translation>Сделка</translation>
    </message>
    <message>
      <source>It takes a step.</source>
      <translation>Стоит один шаг.</translation>
    </message>
    <message>
      <source>Search</source>
      <comment>verb</comment>
      <translation>Обыскать</translation>
    </message>
    <message>
      <source>Pick up</source>
      <translation>Подобрать</translation>
    </message>
    <message>
      <source>You have no steps left.</source>
      <translation>Шагов не осталось.</translation>
    </message>
    <message>
      <source>Fight the Boss</source>
      <translation>Бой с Боссом</translation>
    </message>
    <message>
      <source>The Boss awaits you.</source>
      <translation>Босс ждёт вас.</translation>
    </message>
    <message>
      <source>Go to the Entrance to fight the Boss.</source>
      <translation>Идите ко Входу, там ждёт Босс.</translation>
    </message>
    <message numerus="yes">
      <source>{n} step left.</source>
      <translation>
        <numerusform>Остался {n} шаг.</numerusform>
        <numerusform>Осталось {n} шага.</numerusform>
        <numerusform>Осталось {n} шагов.</numerusform>
      </translation>
    </message>
    <message>
      <source>Change a die if you can: at 1 health, this loss kills you.</source>
      <translation>Измените кубик, если можете: при 1 здоровья это поражение смертельно.</translation>
    </message>
    <message>
      <source>Accept death</source>
      <translation>Принять смерть</translation>
    </message>
    <message>
      <source>Change a die if you can, or lose 1 health and run.</source>
      <translation>Измените кубик, если можете. Иначе −1 здоровья и смывка.</translation>
    </message>
    <message>
      <source>Play a card or a power, or roll.</source>
      <translation>Сыграйте карту, примените способность или бросайте кубики.</translation>
    </message>
    <message>
      <source>Roll the dice</source>
      <translation>Бросить кубики</translation>
    </message>
  </context>
  <context>
    <name>qtgame.play.tables.quest.purchase_form</name>
    <message>
      <source>Buy levels</source>
      <translation>Купить уровни</translation>
    </message>
    <message>
      <source>Levels</source>
      <translation>Уровней</translation>
    </message>
    <message>
      <source>A level costs 1,000. Tick the items to sell: your gold pays the rest. Items give no change.</source>
      <translation>Уровень стоит 1000. Отметьте шмотки на продажу, остальное доплатите голдами. Со шмоток сдачи нет.</translation>
    </message>
    <message>
      <source>Items: {gold}</source>
      <translation>Шмотки: {gold}</translation>
    </message>
    <message>
      <source>coins: {due} of your {gold}</source>
      <translation>голды: {due} из ваших {gold}</translation>
    </message>
    <message>
      <source>coins: {gold}</source>
      <translation>голды: {gold}</translation>
    </message>
  </context>
  <context>
    <name>qtgame.play.tables.quest.scene</name>
    <message>
      <source>Lying here</source>
      <translation>Здесь лежит</translation>
    </message>
    <message>
      <source>The Monster discards</source>
      <translation>Сброс монстров</translation>
    </message>
    <message>
      <source>Follow</source>
      <translation>Следить</translation>
    </message>
    <message>
      <source>Fit map</source>
      <translation>Вся карта</translation>
    </message>
    <message numerus="yes">
      <source>{n} tile left</source>
      <translation>
        <numerusform>Осталась {n} плитка</numerusform>
        <numerusform>Осталось {n} плитки</numerusform>
        <numerusform>Осталось {n} плиток</numerusform>
      </translation>
    </message>
    <message>
      <source>Where monsters go on:</source>
      <translation>Куда пойдут монстры:</translation>
    </message>
  </context>
  <context>
    <name>qtgame.play.tables.quest.stories</name>
    <message>
      <source>Victory</source>
      <translation>Победа</translation>
    </message>
    <message>
      <source>Defeat</source>
      <translation>Поражение</translation>
    </message>
    <message>
      <source>{amount} health</source>
      <translation>{amount} здоровья</translation>
    </message>
  </context>
  <context>
    <name>qtgame.play.tables.quest.table</name>
    <message>
      <source>The chance to win goes from {old} to {new}.</source>
      <translation>Шанс победы: было {old}, станет {new}.</translation>
    </message>
  </context>
  <context>
    <name>qtgame.play.tables.seats</name>
    <message>
      <source>Your hand</source>
      <translation>Ваша рука</translation>
    </message>
    <message>
      <source>{count} of {limit}</source>
      <translation>{count} из {limit}</translation>
    </message>
  </context>
  <context>
    <name>qtgame.play.tables.stop_buttons</name>
    <message>
      <source>Stop at your next chance to act in a rival's turn (S)</source>
      <translation>Остановиться при первой возможности сыграть в чужой ход (S)</translation>
    </message>
    <message>
      <source>It stops by itself if you are the target, or someone is about to win (P)</source>
      <translation>Отключится сам, если целью станете вы или кто-то вот-вот победит (P)</translation>
    </message>
  </context>
  <context>
    <name>qtgame.play.tables.table</name>
    <message>
      <source>Does anyone step in?</source>
      <translation>Кто-нибудь вмешается?</translation>
    </message>
    <message>
      <source>Nobody</source>
      <translation>Никто</translation>
    </message>
  </context>
  <context>
    <name>qtgame.play.tables.wuxia.battlefield</name>
    <message>
      <source>The Scene</source>
      <translation>Сцена</translation>
    </message>
  </context>
  <context>
    <name>qtgame.play.tables.wuxia.courtyard</name>
    <message>
      <source>{count} left</source>
      <translation>ещё {count}</translation>
    </message>
    <message>
      <source>Mission decks</source>
      <translation>Колоды Миссий</translation>
    </message>
    <message>
      <source>Missions in hand cost points</source>
      <translation>Миссии в руке отнимают очки</translation>
    </message>
    <message>
      <source>One action each</source>
      <translation>По одному действию</translation>
    </message>
    <message>
      <source>Every bid is paid, win or lose</source>
      <translation>Платят все, кто ставил</translation>
    </message>
    <message>
      <source>With {chi} Chi: draw {count} cards, keep one</source>
      <translation>При {chi} Ци: взять одну карту из {count}</translation>
    </message>
    <message>
      <source>Train</source>
      <translation>Обучение</translation>
    </message>
    <message>
      <source>Move a disciple up the track</source>
      <translation>Поднять ученика на уровень</translation>
    </message>
    <message>
      <source>Draw a card, for better or worse</source>
      <translation>Взять карту, к добру или к худу</translation>
    </message>
    <message>
      <source>paid {chi} Chi</source>
      <translation>внесено {chi} Ци</translation>
    </message>
    <message>
      <source>passed</source>
      <translation>пас</translation>
    </message>
    <message>
      <source>bids first</source>
      <translation>первая ставка</translation>
    </message>
    <message>
      <source>yet to bid</source>
      <translation>без ставки</translation>
    </message>
  </context>
  <context>
    <name>qtgame.play.tables.wuxia.dossier</name>
    <message>
      <source>None so far.</source>
      <translation>Пока нет.</translation>
    </message>
    <message>
      <source>Known Quan cards: {count} of {size}</source>
      <translation>Известные карты Цюань: {count} из {size}</translation>
    </message>
  </context>
  <context>
    <name>qtgame.play.tables.wuxia.explain</name>
    <message>
      <source>Disciples on levels: {levels}</source>
      <translation>Уровни учеников: {levels}</translation>
    </message>
    <message numerus="yes">
      <source>Holds {n} Capture card.</source>
      <translation>
        <numerusform>В руке {n} карта Захвата.</numerusform>
        <numerusform>В руке {n} карты Захвата.</numerusform>
        <numerusform>В руке {n} карт Захвата.</numerusform>
      </translation>
    </message>
    <message>
      <source>Your rivals have seen this card.</source>
      <translation>Соперники видели эту карту.</translation>
    </message>
    <message>
      <source>Elements: {cards}</source>
      <translation>Элементы: {cards}</translation>
    </message>
    <message>
      <source>Your monastery's own card never leaves it (W4).</source>
      <translation>Карту своего монастыря передать нельзя (W4).</translation>
    </message>
    <message>
      <source>It can't stop this strike (W20).</source>
      <translation>Этот удар она не остановит (W20).</translation>
    </message>
    <message>
      <source>No cell of your edge is free (W19).</source>
      <translation>На вашем краю нет свободных клеток (W19).</translation>
    </message>
    <message>
      <source>No fighter is in reserve (W19).</source>
      <translation>В резерве нет бойцов (W19).</translation>
    </message>
    <message>
      <source>{seat}: a strike must reach this sum.</source>
      <translation>{seat}: удар должен набрать эту сумму.</translation>
    </message>
    <message>
      <source>{seat}: a pair flags this cell, so rivals can't enter.</source>
      <translation>{seat}: пара держит здесь флаг, и соперникам сюда нельзя.</translation>
    </message>
    <message>
      <source>It counts for the objective.</source>
      <translation>Входит в цель Миссии.</translation>
    </message>
    <message>
      <source>Held by: {seat}</source>
      <translation>Кто удерживает: {seat}</translation>
    </message>
    <message>
      <source>On the Scene: {count}. In reserve: {reserve}.</source>
      <translation>На Сцене: {count}. В резерве: {reserve}.</translation>
    </message>
    <message>
      <source>Actions a turn: {count}.</source>
      <translation>Действий за ход: {count}.</translation>
    </message>
    <message>
      <source>Upkeep so far: {count}.</source>
      <translation>На содержание уже нужно: {count}.</translation>
    </message>
    <message>
      <source>Known cards: {cards}</source>
      <translation>Известные карты: {cards}</translation>
    </message>
    <message>
      <source>Used in this round: {cards}</source>
      <translation>Сыграно в этом раунде: {cards}</translation>
    </message>
    <message>
      <source>Click to see its cards.</source>
      <translation>Щёлкните, чтобы увидеть карты.</translation>
    </message>
    <message>
      <source>Nobody's village</source>
      <translation>Ничья деревня</translation>
    </message>
    <message>
      <source>Holder: {seat}</source>
      <translation>Владелец: {seat}</translation>
    </message>
    <message>
      <source>No road joins it to your monastery or your villages (W27).</source>
      <translation>Отсюда нет дороги ни к вашему монастырю, ни к вашим деревням (W27).</translation>
    </message>
    <message>
      <source>Pays for bids, blows and Quan cards. At {limit} you may learn a card.</source>
      <translation>Тратится на ставки, удары и карты Цюань. При {limit} Ци можно изучить новую карту.</translation>
    </message>
    <message>
      <source>A point each. {limit} wins outright once a Mission deck is empty.</source>
      <translation>По очку за каждую. {limit} Славы сразу дают победу, если одна из колод Миссий пуста.</translation>
    </message>
    <message numerus="yes">
      <source>Pay for early fighters, armies and upkeep. Each one under {limit} costs {n} points.</source>
      <translation>
        <numerusform>Идут на бойцов, выставленных заранее, на армии и содержание. Каждый недостающий до {limit} отнимает {n} очко.</numerusform>
        <numerusform>Идут на бойцов, выставленных заранее, на армии и содержание. Каждый недостающий до {limit} отнимает {n} очка.</numerusform>
        <numerusform>Идут на бойцов, выставленных заранее, на армии и содержание. Каждый недостающий до {limit} отнимает {n} очков.</numerusform>
      </translation>
    </message>
    <message>
      <source>Adds {half} to your strikes and against your rivals'. Actions a turn: {count}; Dan 3 and 6 add one.</source>
      <translation>Прибавляет {half} к вашей атаке и обороне. Действий за ход: {count}; Дан 3 и Дан 6 дают ещё по одному.</translation>
    </message>
    <message>
      <source>A monastery houses {limit} fighters and disciples in all.</source>
      <translation>Бойцов и учеников вместе в монастыре не больше {limit}.</translation>
    </message>
    <message>
      <source>Training level {level}</source>
      <translation>Уровень обучения {level}</translation>
    </message>
    <message>
      <source>Graduating here gives a fighter and {bonus}.</source>
      <translation>Бонус за выпуск в бойцы с этого уровня: {bonus}.</translation>
    </message>
    <message>
      <source>A disciple who gets here graduates at once.</source>
      <translation>Дойдя сюда, ученик сразу становится бойцом.</translation>
    </message>
    <message>
      <source>Click to train to level {level}.</source>
      <translation>Щёлкните, чтобы поднять ученика на уровень {level}.</translation>
    </message>
    <message>
      <source>Not now: this belongs to another step of the round.</source>
      <translation>Не сейчас: это делают на другом шаге раунда.</translation>
    </message>
    <message>
      <source>This deck is empty.</source>
      <translation>Эта колода пуста.</translation>
    </message>
    <message>
      <source>The top one gives {chi} Chi at once.</source>
      <translation>Верхняя сразу даёт {chi} Ци.</translation>
    </message>
    <message>
      <source>It is a Capture the Monastery card.</source>
      <translation>Это карта Захвата монастыря.</translation>
    </message>
    <message>
      <source>{chi} Chi would be lost over the limit.</source>
      <translation>{chi} Ци не поместится и пропадёт.</translation>
    </message>
    <message numerus="yes">
      <source>A Mission left in hand at the end costs {n} points.</source>
      <translation>
        <numerusform>Миссия, оставшаяся в руке к концу игры, отнимает {n} очко.</numerusform>
        <numerusform>Миссия, оставшаяся в руке к концу игры, отнимает {n} очка.</numerusform>
        <numerusform>Миссия, оставшаяся в руке к концу игры, отнимает {n} очков.</numerusform>
      </translation>
    </message>
    <message>
      <source>The last Dao card drawn.</source>
      <translation>Последняя взятая карта Дао.</translation>
    </message>
    <message>
      <source>Most Dao cards help, and some hurt.</source>
      <translation>Карты Дао чаще помогают, но бывает, что и вредят.</translation>
    </message>
    <message numerus="yes">
      <source>The Quan deck has {n} card.</source>
      <translation>
        <numerusform>В колоде Цюань {n} карта.</numerusform>
        <numerusform>В колоде Цюань {n} карты.</numerusform>
        <numerusform>В колоде Цюань {n} карт.</numerusform>
      </translation>
    </message>
    <message>
      <source>Level {level}: {bonus}</source>
      <translation>Уровень {level}: {bonus}</translation>
    </message>
    <message>
      <source>You have no disciple (W8).</source>
      <translation>У вас нет учеников (W8).</translation>
    </message>
    <message>
      <source>A disciple may then graduate as a fighter, with a bonus.</source>
      <translation>Затем ученика можно выпустить бойцом и получить бонус.</translation>
    </message>
    <message>
      <source>A bid must be more than the last, which was {chi} (W11).</source>
      <translation>Ставка должна быть больше прошлой, а та была {chi} (W11).</translation>
    </message>
    <message>
      <source>You have only {chi} Chi (W11).</source>
      <translation>У вас только {chi} Ци (W11).</translation>
    </message>
    <message>
      <source>Bid {chi} Chi</source>
      <translation>Ставка {chi} Ци</translation>
    </message>
    <message>
      <source>You keep {chi} Chi for the battle.</source>
      <translation>На битву останется {chi} Ци.</translation>
    </message>
    <message>
      <source>Could still outbid you: {seats}</source>
      <translation>Ещё могут перебить: {seats}</translation>
    </message>
    <message>
      <source>Nobody could outbid you.</source>
      <translation>Перебить её некому.</translation>
    </message>
  </context>
  <context>
    <name>qtgame.play.tables.wuxia.forecast</name>
    <message>
      <source>You will then pick the fighter who does it.</source>
      <translation>Затем вы выберете, какой боец это сделает.</translation>
    </message>
    <message>
      <source>Bring a fighter on</source>
      <translation>Вывести бойца</translation>
    </message>
    <message numerus="yes">
      <source>Takes {n} action.</source>
      <translation>
        <numerusform>Займёт {n} действие.</numerusform>
        <numerusform>Займёт {n} действия.</numerusform>
        <numerusform>Займёт {n} действий.</numerusform>
      </translation>
    </message>
    <message>
      <source>Throws the fighter to {cell}. No guard stops it.</source>
      <translation>Отбрасывает бойца на {cell}. Защита не поможет.</translation>
    </message>
    <message numerus="yes">
      <source>Your upkeep will be {n} Supply.</source>
      <translation>
        <numerusform>На содержание уйдёт {n} Припас.</numerusform>
        <numerusform>На содержание уйдёт {n} Припаса.</numerusform>
        <numerusform>На содержание уйдёт {n} Припасов.</numerusform>
      </translation>
    </message>
    <message>
      <source>You have {count}. Each one that you lack then costs a fighter (W26).</source>
      <translation>У вас {count}. За каждый недостающий уйдёт боец (W26).</translation>
    </message>
    <message>
      <source>Your strike</source>
      <translation>Ваш удар</translation>
    </message>
    <message>
      <source>The target</source>
      <translation>Цель</translation>
    </message>
    <message>
      <source>It costs {chi} Chi.</source>
      <translation>Стоит {chi} Ци.</translation>
    </message>
    <message>
      <source>{attack} against {defence}: no effect</source>
      <translation>{attack} против {defence}: не пробивает</translation>
    </message>
    <message>
      <source>{seat} has {chi} Chi, and would need a guard of +{least}.</source>
      <translation>У игрока {seat} {chi} Ци; спасёт защита от +{least}.</translation>
    </message>
    <message>
      <source>{attack} against {defence}: a knockout</source>
      <translation>{attack} против {defence}: боец выбит</translation>
    </message>
    <message>
      <source>Your pair would flag {cells}.</source>
      <translation>Ваша пара поставит флаг: {cells}.</translation>
    </message>
    <message>
      <source>You would hold: {cards}.</source>
      <translation>Вы будете удерживать: {cards}.</translation>
    </message>
    <message>
      <source>The objective would be met.</source>
      <translation>Цель Миссии будет достигнута.</translation>
    </message>
    <message>
      <source>The objective would no longer be met.</source>
      <translation>Цель Миссии уже не будет достигнута.</translation>
    </message>
  </context>
  <context>
    <name>qtgame.play.tables.wuxia.hand</name>
    <message>
      <source>Quan cards: {count}</source>
      <translation>Карт Цюань: {count}</translation>
    </message>
    <message>
      <source>Missions: {count}</source>
      <translation>Миссий: {count}</translation>
    </message>
  </context>
  <context>
    <name>qtgame.play.tables.wuxia.kit</name>
    <message>
      <source>Scenery: {names}.</source>
      <translation>Обстановка: {names}.</translation>
    </message>
    <message>
      <source>The players lay: {names}.</source>
      <translation>Игроки выкладывают: {names}.</translation>
    </message>
  </context>
  <context>
    <name>qtgame.play.tables.wuxia.mission_panel</name>
    <message>
      <source>nobody</source>
      <translation>никто</translation>
    </message>
    <message>
      <source>Met, as things stand</source>
      <translation>Сейчас цель достигнута</translation>
    </message>
    <message>
      <source>Not met, as things stand</source>
      <translation>Сейчас цель не достигнута</translation>
    </message>
    <message>
      <source>It has succeeded</source>
      <translation>Выполнена</translation>
    </message>
    <message>
      <source>It has failed</source>
      <translation>Провалена</translation>
    </message>
    <message numerus="yes">
      <source>A battle lasts {n} round</source>
      <translation>
        <numerusform>Битва длится {n} раунд</numerusform>
        <numerusform>Битва длится {n} раунда</numerusform>
        <numerusform>Битва длится {n} раундов</numerusform>
      </translation>
    </message>
    <message>
      <source>Hold the {gate}, and the game ends. The monastery at stake: {name}.</source>
      <translation>Удержите Элемент «{gate}», и игра кончится. Под ударом монастырь: {name}.</translation>
    </message>
    <message>
      <source>Owner: {name}, for {chi} Chi</source>
      <translation>Владелец: {name}, за {chi} Ци</translation>
    </message>
    <message>
      <source>Be the last side left, or have the most on the Scene after round {number}.</source>
      <translation>Выбейте всех или сохраните больше всех бойцов на Сцене после раунда {number}.</translation>
    </message>
    <message>
      <source>Disciples fight as fighters.</source>
      <translation>Ученики дерутся наравне с бойцами.</translation>
    </message>
    <message>
      <source>The deciding battle</source>
      <translation>Решающая битва</translation>
    </message>
    <message>
      <source>It decides the game</source>
      <translation>Она решит исход игры</translation>
    </message>
  </context>
  <context>
    <name>qtgame.play.tables.wuxia.prompts</name>
    <message>
      <source>Card {number} of {count}; each rival passes you one too.</source>
      <translation>Карта {number} из {count}; каждый соперник даст вам свою.</translation>
    </message>
    <message>
      <source>Pass this card</source>
      <translation>Передать</translation>
    </message>
    <message>
      <source>Keep this card</source>
      <translation>Оставить</translation>
    </message>
    <message>
      <source>Activate</source>
      <translation>Начать Миссию</translation>
    </message>
    <message>
      <source>Pick the disciple on your training track.</source>
      <translation>Выберите ученика на своей шкале обучения.</translation>
    </message>
    <message>
      <source>Graduating now gives a fighter and {now}; on the next level, {later}.</source>
      <translation>Бонус за выпуск в бойцы сейчас: {now}; уровнем выше: {later}.</translation>
    </message>
    <message>
      <source>Keep training</source>
      <translation>Учить дальше</translation>
    </message>
    <message>
      <source>Graduate</source>
      <translation>Выпустить</translation>
    </message>
    <message>
      <source>None</source>
      <comment>early fighters</comment>
      <translation>Никого</translation>
    </message>
    <message numerus="yes">
      <source>Send it for {n} Supply</source>
      <translation>
        <numerusform>Послать за {n} Припас</numerusform>
        <numerusform>Послать за {n} Припаса</numerusform>
        <numerusform>Послать за {n} Припасов</numerusform>
      </translation>
    </message>
    <message>
      <source>If nobody goes, you get an extra monastery action.</source>
      <translation>Если не пойдёт никто, вам достанется лишнее действие в монастыре.</translation>
    </message>
    <message>
      <source>Fighters cost upkeep.</source>
      <translation>Бойцов придётся содержать.</translation>
    </message>
    <message>
      <source>Stay at home</source>
      <translation>Остаться дома</translation>
    </message>
    <message>
      <source>Click a guard to save your fighter.</source>
      <translation>Щёлкните карту защиты, чтобы спасти бойца.</translation>
    </message>
    <message>
      <source>Don't guard</source>
      <translation>Не защищаться</translation>
    </message>
    <message>
      <source>Look for a guard</source>
      <translation>Поискать защиту</translation>
    </message>
    <message>
      <source>{seat}, do you guard?</source>
      <translation>{seat}, защищаетесь?</translation>
    </message>
    <message numerus="yes">
      <source>One for {n} Supply</source>
      <translation>
        <numerusform>Одного за {n} Припас</numerusform>
        <numerusform>Одного за {n} Припаса</numerusform>
        <numerusform>Одного за {n} Припасов</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Two for {n} Supply</source>
      <translation>
        <numerusform>Двоих за {n} Припас</numerusform>
        <numerusform>Двоих за {n} Припаса</numerusform>
        <numerusform>Двоих за {n} Припасов</numerusform>
      </translation>
    </message>
    <message>
      <source>There is nothing that you can do.</source>
      <translation>Сделать ничего нельзя.</translation>
    </message>
    <message>
      <source>Click a lit cell of your edge to bring a fighter on.</source>
      <translation>Щёлкните клетку своего края, чтобы вывести бойца.</translation>
    </message>
    <message>
      <source>Pick a fighter or a card.</source>
      <translation>Выберите бойца или карту.</translation>
    </message>
    <message>
      <source>Pick a cell to step to, or an enemy to strike.</source>
      <translation>Выберите клетку для шага или врага для удара.</translation>
    </message>
  </context>
  <context>
    <name>qtgame.play.tables.wuxia.sheets</name>
    <message>
      <source>score {points}</source>
      <translation>счёт {points}</translation>
    </message>
    <message>
      <source>Training</source>
      <translation>Обучение</translation>
    </message>
    <message>
      <source>{count} in reserve</source>
      <translation>в резерве {count}</translation>
    </message>
  </context>
  <context>
    <name>qtgame.play.tables.wuxia.stories</name>
    <message>
      <source>A new fighter</source>
      <translation>Новый боец</translation>
    </message>
    <message>
      <source>To battle!</source>
      <translation>В бой!</translation>
    </message>
    <message>
      <source>Staying at home</source>
      <translation>Остаёмся дома</translation>
    </message>
    <message>
      <source>The Mission succeeds</source>
      <translation>Миссия выполнена</translation>
    </message>
    <message>
      <source>The Mission fails</source>
      <translation>Миссия провалена</translation>
    </message>
    <message>
      <source>Stands firm</source>
      <translation>Устоял</translation>
    </message>
  </context>
  <context>
    <name>qtgame.play.tips</name>
    <message>
      <source>Why? Right-click, or press W.</source>
      <translation>Почему? Правая кнопка мыши или W.</translation>
    </message>
  </context>
  <context>
    <name>qtgame.play.top_bar</name>
    <message>
      <source>Round {number} of {last}</source>
      <translation>Раунд {number} из {last}</translation>
    </message>
  </context>
  <context>
    <name>qtgame.play.tutor</name>
    <message>
      <source>Skip the tutorial</source>
      <translation>Пропустить обучение</translation>
    </message>
    <message>
      <source>The game has gone differently from the tutorial. Play on as you like.</source>
      <translation>Партия пошла не так, как задумано в обучении. Дальше играйте сами.</translation>
    </message>
    <message>
      <source>Step {number} of {count}</source>
      <translation>Шаг {number} из {count}</translation>
    </message>
    <message>
      <source>Next</source>
      <translation>Далее</translation>
    </message>
    <message>
      <source>Not that one yet. Send the form as it is filled in.</source>
      <translation>Пока не так. Отправьте форму, ничего в ней не меняя.</translation>
    </message>
    <message>
      <source>Press “{button}”.</source>
      <translation>Нажмите «{button}».</translation>
    </message>
    <message>
      <source>Click what is marked, then where the arrow ends. Or drag it there.</source>
      <translation>Нажмите на отмеченное, затем на конец стрелки. Или перетащите туда.</translation>
    </message>
    <message>
      <source>Click what is marked in gold.</source>
      <translation>Нажмите на то, что отмечено золотым.</translation>
    </message>
  </context>
  <context>
    <name>qtgame.play.window</name>
    <message>
      <source>Something went wrong as the app was starting.</source>
      <translation>При запуске программы что-то пошло не так.</translation>
    </message>
  </context>
  <context>
    <name>qtgame.playtest.cluster</name>
    <message>
      <source>a worker has qtgame {theirs}, and this is {ours}</source>
      <translation>у исполнителя qtgame {theirs}, а здесь {ours}</translation>
    </message>
    <message>
      <source>A cluster needs Dask. Install it with: pip install "qtgame[cluster]"</source>
      <translation>Для кластера нужен Dask. Установите его: pip install "qtgame[cluster]"</translation>
    </message>
    <message>
      <source>No Dask scheduler answers at “{address}”. Give the address that `dask scheduler` prints.</source>
      <translation>По адресу «{address}» не отвечает планировщик Dask. Укажите адрес, который печатает `dask scheduler`.</translation>
    </message>
    <message>
      <source>the scheduler has gone</source>
      <translation>связь с планировщиком потеряна</translation>
    </message>
    <message>
      <source>it has no workers; start some with `dask worker`</source>
      <translation>в нём нет исполнителей; запустите их командой `dask worker`</translation>
    </message>
    <message>
      <source>install qtgame for its scheduler and for every worker</source>
      <translation>установите qtgame для планировщика и для каждого исполнителя</translation>
    </message>
    <message>
      <source>The cluster at “{address}” can't play the games: {cause}.</source>
      <translation>Кластер «{address}» не может сыграть партии: {cause}.</translation>
    </message>
  </context>
  <context>
    <name>qtgame.playtest.processes</name>
    <message>
      <source>each one ends as soon as it begins</source>
      <translation>каждый завершается сразу после запуска</translation>
    </message>
    <message>
      <source>Can't start a process to play the games: {cause}.</source>
      <translation>Не удаётся запустить процесс для партий: {cause}.</translation>
    </message>
  </context>
  <context>
    <name>qtgame.playtest.reading</name>
    <message>
      <source>Too strong</source>
      <translation>Слишком сильна</translation>
    </message>
    <message>
      <source>Too weak</source>
      <translation>Слишком слаба</translation>
    </message>
    <message>
      <source>Never used</source>
      <translation>Не используется</translation>
    </message>
    <message>
      <source>Never seen</source>
      <translation>Не выпадает</translation>
    </message>
    <message>
      <source>Fair</source>
      <translation>В норме</translation>
    </message>
    <message>
      <source>Not enough games</source>
      <translation>Мало партий</translation>
    </message>
    <message>
      <source>Not left to chance</source>
      <translation>Не дело случая</translation>
    </message>
    <message>
      <source>It crashed: {detail}</source>
      <translation>Сбой: {detail}</translation>
    </message>
    <message>
      <source>It stalled: the bots kept deciding, and it got no further.</source>
      <translation>Партия застряла: боты принимали решения, а она не продвигалась.</translation>
    </message>
    <message>
      <source>The process that played it died, twice.</source>
      <translation>Процесс, в котором она шла, дважды аварийно завершился.</translation>
    </message>
    <message>
      <source>Goes first</source>
      <translation>Ходит первым</translation>
    </message>
    <message>
      <source>Goes second</source>
      <translation>Ходит вторым</translation>
    </message>
    <message>
      <source>Goes third</source>
      <translation>Ходит третьим</translation>
    </message>
    <message>
      <source>Goes fourth</source>
      <translation>Ходит четвёртым</translation>
    </message>
    <message>
      <source>Goes fifth</source>
      <translation>Ходит пятым</translation>
    </message>
    <message>
      <source>Goes sixth</source>
      <translation>Ходит шестым</translation>
    </message>
    <message>
      <source>No clear change</source>
      <translation>Явной разницы нет</translation>
    </message>
    <message>
      <source>Higher now</source>
      <translation>Стало больше</translation>
    </message>
    <message>
      <source>Lower now</source>
      <translation>Стало меньше</translation>
    </message>
    <message>
      <source>Seen</source>
      <translation>Выпала</translation>
    </message>
    <message>
      <source>Used</source>
      <translation>В деле</translation>
    </message>
    <message>
      <source>Effect</source>
      <translation>Влияние</translation>
    </message>
    <message>
      <source>Likely range</source>
      <translation>Вероятные пределы</translation>
    </message>
    <message>
      <source>Verdict</source>
      <translation>Вывод</translation>
    </message>
    <message>
      <source>What</source>
      <translation>Что</translation>
    </message>
    <message>
      <source>Change</source>
      <translation>Разница</translation>
    </message>
    <message>
      <source>What went wrong</source>
      <translation>Что случилось</translation>
    </message>
    <message>
      <source>Effect: the percentage points that a card adds to the chance of winning of whoever draws it, in place of another from the same pile. It is flagged from {least} points, once luck is ruled out.</source>
      <translation>Влияние — на сколько процентных пунктов растёт шанс на победу у того, кто вытянул эту карту, а не другую из той же стопки. Карта отмечается при влиянии от {least} пунктов, если его не объяснить везением.</translation>
    </message>
    <message numerus="yes">
      <source>{game}: {n} game, seed {seed}.</source>
      <translation>
        <numerusform>{game}: {n} партия, зерно {seed}.</numerusform>
        <numerusform>{game}: {n} партии, зерно {seed}.</numerusform>
        <numerusform>{game}: {n} партий, зерно {seed}.</numerusform>
      </translation>
    </message>
    <message>
      <source>Wins by bot</source>
      <translation>Победы по ботам</translation>
    </message>
    <message>
      <source>Seat</source>
      <translation>Игрок</translation>
    </message>
    <message>
      <source>Wins</source>
      <translation>Победы</translation>
    </message>
    <message>
      <source>Wins by turn order</source>
      <translation>Победы по очерёдности</translation>
    </message>
    <message>
      <source>Turn order</source>
      <translation>Очерёдность</translation>
    </message>
    <message>
      <source>Wins by faction</source>
      <translation>Победы по фракциям</translation>
    </message>
    <message>
      <source>How games end</source>
      <translation>Чем кончаются партии</translation>
    </message>
    <message>
      <source>It has not turned up in any game.</source>
      <translation>Она не выпала ни в одной партии.</translation>
    </message>
    <message>
      <source>Games in which it was seen: {seen}; used: {used}.</source>
      <translation>Партий, где она выпала: {seen}; где пошла в дело: {used}.</translation>
    </message>
    <message>
      <source>Whoever drew it won {size} points more often than with another card.</source>
      <translation>Вытянувший её побеждал на {size} пункта чаще, чем с другой картой.</translation>
    </message>
    <message>
      <source>Whoever drew it won {size} points less often than with another card.</source>
      <translation>Вытянувший её побеждал на {size} пункта реже, чем с другой картой.</translation>
    </message>
    <message>
      <source>That is too little to judge by: four times the games halve the range.</source>
      <translation>Судить рано: если сыграть вчетверо больше партий, пределы сузятся вдвое.</translation>
    </message>
    <message>
      <source>Chance doesn't decide who gets it, so its effect can't be measured.</source>
      <translation>Кому она достанется, решает не случай, поэтому её влияние не измерить.</translation>
    </message>
    <message numerus="yes">
      <source>{n} game failed, and is left out of the figures.</source>
      <translation>
        <numerusform>{n} партия не доиграна и не учтена в цифрах.</numerusform>
        <numerusform>{n} партии не доиграны и не учтены в цифрах.</numerusform>
        <numerusform>{n} партий не доиграны и не учтены в цифрах.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} game of the other version failed.</source>
      <translation>
        <numerusform>В другой версии не доиграна {n} партия.</numerusform>
        <numerusform>В другой версии не доиграны {n} партии.</numerusform>
        <numerusform>В другой версии не доиграны {n} партий.</numerusform>
      </translation>
    </message>
    <message>
      <source>The other version is {packs}. On the same seeds, games with another winner: {count} of {games}.</source>
      <translation>Другая версия — {packs}. На тех же зёрнах партий с другим победителем: {count} из {games}.</translation>
    </message>
    <message>
      <source>Rounds in a game</source>
      <translation>Раундов в партии</translation>
    </message>
    <message>
      <source>Wins: {who}</source>
      <translation>Победы: {who}</translation>
    </message>
  </context>
  <context>
    <name>qtgame.playtest.replay</name>
    <message>
      <source>Game {number} crashes before its first decision, so there is nothing to save: {cause}</source>
      <translation>Партия {number} даёт сбой ещё до первого решения, и сохранять нечего: {cause}</translation>
    </message>
    <message>
      <source>Game {number} ends the process that plays it, so it can't be saved.</source>
      <translation>Партия {number} аварийно завершает процесс, в котором идёт, поэтому её не сохранить.</translation>
    </message>
  </context>
  <context>
    <name>qtgame.playtest.versions</name>
    <message>
      <source>The version to compare with can't be played. {cause}</source>
      <translation>С версией для сравнения играть нельзя. {cause}</translation>
    </message>
  </context>
  <context>
    <name>qtgame.playtest.webpage</name>
    <message>
      <source>Flagged cards</source>
      <translation>Отмеченные карты</translation>
    </message>
    <message>
      <source>By round. Blue is the middle player, gold the winners; the bands hold 50% and 80% of players.</source>
      <translation>По раундам. Синяя линия — медиана по игрокам, золотая — победители; полосы охватывают 50% и 80% игроков.</translation>
    </message>
    <message>
      <source>Playtest: {packs}</source>
      <translation>Плейтест: {packs}</translation>
    </message>
  </context>
  <context>
    <name>qtgame.render.fitting</name>
    <message>
      <source>Its English text won't fit on the card.</source>
      <translation>Английский текст не поместится на карте.</translation>
    </message>
    <message>
      <source>Its Russian text won't fit on the card.</source>
      <translation>Русский текст не поместится на карте.</translation>
    </message>
  </context>
  <context>
    <name>qtgame.render.printing.colophon</name>
    <message>
      <source>Print at actual size (100%), not “fit to page”. The ruler below must then be 100 mm long.</source>
      <translation>Печатайте в натуральную величину (100%), а не «по размеру страницы». Тогда длина линейки внизу будет 100 мм.</translation>
    </message>
    <message>
      <source>Print on both sides, and flip on the long edge.</source>
      <translation>Печатайте с двух сторон, с переворотом по длинному краю.</translation>
    </message>
    <message>
      <source>Print on one side.</source>
      <translation>Печатайте с одной стороны.</translation>
    </message>
    <message>
      <source>Cut from mark to mark. Once the margins are gone, follow the crosses at the corners.</source>
      <translation>Режьте от метки до метки. Когда поля отрезаны, режьте по крестикам в углах.</translation>
    </message>
    <message>
      <source>In this file</source>
      <translation>В этом файле</translation>
    </message>
    <message>
      <source>How to print it</source>
      <translation>Как печатать</translation>
    </message>
  </context>
  <context>
    <name>qtgame.render.printing.credits</name>
    <message>
      <source>Game: {value}</source>
      <translation>Игра: {value}</translation>
    </message>
    <message>
      <source>Version: {value}</source>
      <translation>Версия: {value}</translation>
    </message>
    <message>
      <source>Author: {value}</source>
      <translation>Автор: {value}</translation>
    </message>
    <message>
      <source>Licence: {value}</source>
      <translation>Лицензия: {value}</translation>
    </message>
    <message>
      <source>Picture: {value}</source>
      <translation>Картинка: {value}</translation>
    </message>
    <message>
      <source>Base: {name}</source>
      <translation>Основа: {name}</translation>
    </message>
    <message>
      <source>Made with Tabletop Workshop, an unofficial project that is not connected with any publisher.</source>
      <translation>Сделано в «Настольной мастерской». Это неофициальный проект, не связанный ни с одним издателем.</translation>
    </message>
    <message>
      <source>Credits</source>
      <translation>Авторы и лицензии</translation>
    </message>
  </context>
  <context>
    <name>qtgame.render.printing.gallery</name>
    <message>
      <source>{file} × {copies}, with the back {back}</source>
      <translation>{file} × {copies}, рубашка: {back}</translation>
    </message>
    <message numerus="yes">
      <source>{n} picture at 300 dpi</source>
      <translation>
        <numerusform>{n} картинка, 300 dpi</numerusform>
        <numerusform>{n} картинки, 300 dpi</numerusform>
        <numerusform>{n} картинок, 300 dpi</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>qtgame.render.printing.job</name>
    <message>
      <source>There is nothing to export: each of these cards has 0 copies.</source>
      <translation>Экспортировать нечего: у всех этих карт 0 копий.</translation>
    </message>
    <message>
      <source>That is {count} cards, and one export takes {most} at most. Choose some of them.</source>
      <translation>Карт получается {count}, а за раз можно экспортировать не больше {most}. Выберите часть из них.</translation>
    </message>
    <message>
      <source>Pack “{name}” has no card with the id “{id}”.</source>
      <translation>В наборе «{name}» нет карты с идентификатором «{id}».</translation>
    </message>
    <message>
      <source>There is nothing to export: pack “{name}” has no cards of its own.</source>
      <translation>Экспортировать нечего: в наборе «{name}» нет своих карт.</translation>
    </message>
  </context>
  <context>
    <name>qtgame.render.printing.pdf</name>
    <message numerus="yes">
      <source>{n} piece to cut out</source>
      <translation>
        <numerusform>{n} деталь для вырезания</numerusform>
        <numerusform>{n} детали для вырезания</numerusform>
        <numerusform>{n} деталей для вырезания</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} page</source>
      <translation>
        <numerusform>{n} страница</numerusform>
        <numerusform>{n} страницы</numerusform>
        <numerusform>{n} страниц</numerusform>
      </translation>
    </message>
    <message>
      <source>Sheet {number} of {count} · print at 100% · {title}</source>
      <translation>Лист {number} из {count} · масштаб 100% · {title}</translation>
    </message>
  </context>
  <context>
    <name>qtgame.render.printing.pieces</name>
    <message>
      <source>“{name}” has more text than can be printed on it.</source>
      <translation>«{name}»: текста больше, чем можно напечатать на карте.</translation>
    </message>
  </context>
  <context>
    <name>qtgame.render.printing.tabletop</name>
    <message>
      <source>The address must be a folder's, such as https://example.org/cards/, not “{value}”.</source>
      <translation>Нужен адрес папки, например https://example.org/cards/, а не «{value}».</translation>
    </message>
    <message>
      <source>Copy {file} into Tabletop Simulator's folder Saves/Saved Objects.</source>
      <translation>Скопируйте {file} в папку Saves/Saved Objects игры Tabletop Simulator.</translation>
    </message>
    <message>
      <source>Put the pictures at {url}</source>
      <translation>Выложите картинки по адресу {url}</translation>
    </message>
    <message>
      <source>Leave the pictures where they are.</source>
      <translation>Картинки оставьте на месте.</translation>
    </message>
    <message numerus="yes">
      <source>{n} pile</source>
      <translation>
        <numerusform>{n} стопка</numerusform>
        <numerusform>{n} стопки</numerusform>
        <numerusform>{n} стопок</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>qtgame.saves.autosave</name>
    <message>
      <source>The autosave</source>
      <translation>автосохранения</translation>
    </message>
    <message>
      <source>That autosave has been deleted.</source>
      <translation>Это автосохранение удалено.</translation>
    </message>
  </context>
  <context>
    <name>qtgame.saves.document</name>
    <message>
      <source>{path} is damaged: its contents are not what was saved.</source>
      <translation>Файл {path} повреждён: его содержимое не совпадает с сохранённым.</translation>
    </message>
    <message>
      <source>{path} can't be opened. {cause}</source>
      <translation>Не удаётся открыть файл {path}. {cause}</translation>
    </message>
    <message>
      <source>{path} was saved by a newer version of the app (format {found}; this one reads up to {known}).</source>
      <translation>Файл {path} записан более новой версией приложения (формат {found}, а эта версия читает форматы до {known} включительно).</translation>
    </message>
    <message>
      <source>{path} is empty.</source>
      <translation>Файл {path} пуст.</translation>
    </message>
    <message>
      <source>{path} is cut off: its end is missing.</source>
      <translation>Файл {path} оборван: в нём не хватает конца.</translation>
    </message>
    <message>
      <source>{path} is not a saved game.</source>
      <translation>Файл {path} не является сохранённой партией.</translation>
    </message>
  </context>
  <context>
    <name>qtgame.saves.positions</name>
    <message>
      <source>My scenarios</source>
      <translation>Мои сценарии</translation>
    </message>
  </context>
  <context>
    <name>qtgame.saves.vetting</name>
    <message>
      <source>The record of this game is damaged at that move.</source>
      <translation>Запись этой партии повреждена на этом ходу.</translation>
    </message>
  </context>
  <context>
    <name>qtgame.system.files</name>
    <message>
      <source>it is read-only, or you lack permission</source>
      <translation>запись запрещена или не хватает прав</translation>
    </message>
    <message>
      <source>the disk is full</source>
      <translation>на диске нет места</translation>
    </message>
    <message>
      <source>a part of the path is a file, not a folder</source>
      <translation>часть пути — файл, а не папка</translation>
    </message>
    <message>
      <source>Can't write {path}: {cause}.</source>
      <translation>Не удаётся записать {path}: {cause}.</translation>
    </message>
    <message>
      <source>it is a folder</source>
      <translation>это папка</translation>
    </message>
    <message>
      <source>no such file or folder</source>
      <translation>нет такого файла или папки</translation>
    </message>
    <message>
      <source>{path} is not written: {suffix} is for another kind of file. End the name in {fitting}.</source>
      <translation>Файл {path} не записан: {suffix} — расширение файлов другого вида. Имя должно кончаться на {fitting}.</translation>
    </message>
  </context>
</TS>

"""The theme, for the widgets that only the editor uses."""

from qtgame.render.theme import DANGER, GOLD, LEGAL, LINE, MUTED, NIGHT, PANEL, RAISED, SEATS, TABLE, TEXT, mix

SELECTED = mix(PANEL, GOLD, 0.14)
_TAGS = {"when": SEATS[0], "if": GOLD, "do": LEGAL}

SHEET = f"""
QLabel[role=caption] {{ color: {MUTED}; font-size: 12px; font-weight: bold; }}
QLabel[role=note] {{ color: {MUTED}; font-size: 12px; }}
QLabel[troubled=true], QPushButton[troubled=true] {{ color: {DANGER}; }}
QComboBox[doubtful=true] {{ border-color: {GOLD}; }}
QFrame[role=shelf] {{ background: {PANEL}; border-right: 1px solid {LINE}; }}
QFrame[role=status] {{ background: {PANEL}; border-top: 1px solid {LINE}; }}
QFrame[role=sentence] {{ background: {TABLE}; border: 1px solid {LINE}; border-radius: 8px; }}
QFrame[role=sentence]:focus {{ border-color: {GOLD}; }}
QPushButton[role=add] {{
    background: transparent; color: {MUTED}; border-radius: 11px; padding: 2px 9px; font-size: 12px; min-height: 17px;
}}
QPushButton[role=add]:hover, QPushButton[role=add]:focus {{ color: {TEXT}; }}
QPushButton[role=add]:disabled {{ color: {LINE}; }}
QComboBox, QSpinBox {{ padding-right: 0; }}
QSpinBox::up-button, QSpinBox::down-button {{ width: 20px; }}
QLineEdit:disabled, QComboBox:disabled, QSpinBox:disabled {{ background: {PANEL}; color: {MUTED}; }}
QPlainTextEdit {{ background: {RAISED}; border: 1px solid {LINE}; border-radius: 6px; padding: 2px 4px; }}
QPlainTextEdit:focus {{ border-color: {GOLD}; }}

QMenuBar {{ background: transparent; color: {MUTED}; }}
QMenuBar::item {{ background: transparent; padding: 6px 10px; border-radius: 6px; }}
QMenuBar::item:selected {{ background: {RAISED}; color: {TEXT}; }}
QSplitter::handle {{ background: transparent; }}
QScrollBar:horizontal {{ background: transparent; height: 10px; }}
QScrollBar::handle:horizontal {{ background: {LINE}; border-radius: 3px; min-width: 28px; margin: 2px 0; }}
QScrollBar::add-line:horizontal, QScrollBar::sub-line:horizontal {{ width: 0; }}
QAbstractScrollArea::corner {{ background: transparent; }}

QTableView, QListView[role=list], QTreeView {{ background: transparent; border: none; outline: none; }}
QTableView::item {{ border-bottom: 1px solid {RAISED}; padding: 0 4px; }}
QTableView::item:selected {{ background: {SELECTED}; color: {TEXT}; }}
QTableView::item:focus {{ background: {mix(PANEL, GOLD, 0.26)}; color: {TEXT}; }}
QTableView QLineEdit, QTableView QComboBox {{ background: {NIGHT}; border-radius: 0; padding: 0 4px; }}
QHeaderView {{ background: transparent; }}
QHeaderView::section {{
    background: transparent; color: {MUTED}; font-size: 12px; font-weight: bold; border: none;
    border-bottom: 1px solid {LINE}; padding: 7px 0 7px 6px;
}}
QListView[role=list]::item, QTreeView::item {{ padding: 4px; border: none; }}
QListView[role=list]::item {{ border-radius: 6px; }}
QListView[role=list]::item:hover, QTreeView::item:hover {{ background: {mix(PANEL, RAISED, 0.6)}; }}
QListView[role=list]::item:selected {{ background: {SELECTED}; color: {GOLD}; }}
QTreeView::item:selected, QTreeView::branch:selected {{ background: {RAISED}; color: {GOLD}; }}
QTreeView::branch {{ image: none; border-image: none; }}
""" + "".join(
    f"QLabel[role=tag-{role}] {{ background: {mix(TABLE, colour, 0.16)}; color: {colour}; border-radius: 6px;"
    " font-weight: bold; }\n"
    for role, colour in _TAGS.items()
)

"""XLSX and ODS. They are read in a process of their own: one far-off cell makes the reader ask for gigabytes."""

from __future__ import annotations

import contextlib
import io
import multiprocessing
import os
import sys
import zipfile
from multiprocessing.connection import Connection
from pathlib import Path

from qtgame.content.limits import MEGABYTE, MOST_UNPACKED
from qtgame.content.sheets.grid import MOST_CELLS, TOO_MANY_CELLS, Book, Budget, Tab
from qtgame.content.sheets.unread import Unread, scan, unread_cells
from qtgame.engine.errors import BadFile
from qtgame.engine.words import Phrase
from qtgame.system.work import Work

_MEMORY = 230 * MEGABYTE
_PATIENCE = 6000  # hundredths of a second, without a word from the reader
_TOO_LARGE = Phrase("it is too large. It has too many cells, or a stray one far below the table or to the right of it")


def read_workbook(path: Path) -> Work[Book]:
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe(duplex=False)
    reader = context.Process(target=_serve, args=(path, theirs), daemon=True)
    reader.start()
    theirs.close()
    tabs: list[Tab] = []
    try:
        while True:
            for _ in range(_PATIENCE):
                if ours.poll(0.01):
                    break
                yield 0.0
            else:
                raise BadFile(_TOO_LARGE)
            answer = ours.recv()
            if answer is None:
                return Book(tabs)
            if isinstance(answer, BadFile):
                raise answer
            if isinstance(answer, Tab):
                tabs.append(answer)
            else:
                tabs[-1].lines.extend(answer)
    except (EOFError, OSError) as error:
        raise BadFile(_TOO_LARGE) from error
    finally:
        reader.kill()
        reader.join()
        ours.close()


def _serve(path: Path, pipe: Connection) -> None:
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)  # the reader's last words are no message for a user
    os.environ["RUST_BACKTRACE"] = "0"  # printing one with no memory left deadlocks
    if sys.platform != "win32":
        import resource

        with contextlib.suppress(ValueError, OSError):  # a lower limit is in force already
            resource.setrlimit(resource.RLIMIT_DATA, (_MEMORY, _MEMORY))
    try:
        _send_tabs(path, pipe)
        pipe.send(None)
    except BadFile as error:
        pipe.send(error)
    except MemoryError:
        pipe.send(BadFile(_TOO_LARGE))
    except BaseException as error:  # a panic in the reader's Rust is no Exception
        damaged = Phrase("it is damaged, or not a spreadsheet ({cause})")
        pipe.send(BadFile(_TOO_LARGE if "limit exceeded" in str(error) else damaged, cause=str(error)[:120]))


def _send_tabs(path: Path, pipe: Connection) -> None:
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    with zipfile.ZipFile(path) as archive:
        if sum(member.file_size for member in archive.infolist()) > MOST_UNPACKED:
            raise BadFile(Phrase("it unpacks to more than {most} MB"), most=MOST_UNPACKED // MEGABYTE)
        cells, doubtful = scan(archive, MOST_CELLS)
        if cells > MOST_CELLS:
            raise BadFile(TOO_MANY_CELLS, most=MOST_CELLS)
        workbook, budget = CalamineWorkbook.from_filelike(io.BytesIO(path.read_bytes())), Budget()
        unread = unread_cells(archive) if doubtful else {}
    for about in workbook.sheets_metadata:
        if about.typ == SheetTypeEnum.WorkSheet:
            sheet = workbook.get_sheet_by_name(about.name)
            budget.spend(sheet.height * sheet.width)
            rows = [[_text(value) for value in row] for row in sheet.to_python(skip_empty_area=False)]
            lost = unread.get(about.name, Unread({}, []))
            spans = [(top, left, bottom) for (top, left), (bottom, _) in sheet.merged_cell_ranges or []]
            _mend(rows, Unread(lost.cells, lost.spans + spans))
            lines = budget.lines(rows)
            pipe.send(Tab(about.name, [], about.visible != SheetVisibleEnum.Visible))
            for start in range(0, len(lines), 2000):
                pipe.send(lines[start : start + 2000])


def _text(value: object) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, bool):
        return str(value).upper()
    if not isinstance(value, int | float):
        return f"#DATE {value}"  # which a typed “1/2” becomes, and is refused like any error
    text = f"{value:.14g}"
    return f"{text}0" if text[-4:-3] == "." else text  # or “1.125” could pass for thousands


def _mend(rows: list[list[str]], unread: Unread) -> None:
    """A cell that is merged with those below it speaks for each of their rows."""
    for (row, column), text in unread.cells.items():
        rows.extend([] for _ in range(len(rows), row + 1))
        rows[row].extend([""] * (column + 1 - len(rows[row])))
        rows[row][column] = text
    for top, column, bottom in unread.spans:
        for below in rows[top + 1 : bottom + 1]:
            if column < min(len(rows[top]), len(below)) and any(below):
                below[column] = rows[top][column]
    width = max(map(len, rows), default=0)
    for cells in rows:
        cells.extend([""] * (width - len(cells)))

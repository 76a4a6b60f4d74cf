"""The `print`, `png` and `tts` commands. Each imports what it needs when it runs."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from qtgame.cli.arguments import PackId, language_code
from qtgame.cli.display import require_qt, start_offscreen
from qtgame.effects.parsing import one_of
from qtgame.engine.errors import BadSetup
from qtgame.engine.words import Phrase
from qtgame.system.files import check_suffix
from qtgame.system.language import LANGUAGES, tr

if TYPE_CHECKING:
    from qtgame.render.printing.job import Export, Job

printing_app = typer.Typer(rich_markup_mode=None)

Folder = Annotated[Path, typer.Argument(metavar="DIR", help=tr("The folder to write to, which is made if need be."))]
Lang = Annotated[str | None, typer.Option(help=tr("The cards' language: {known}.", known=", ".join(LANGUAGES)))]
WithBase = Annotated[bool, typer.Option("--with-base", help=tr("For an expansion, add its base's cards."))]
Cards = Annotated[
    list[str] | None, typer.Option("--card", metavar="ID", help=tr("Only the card with this id. Repeatable."))
]
Bleed = Annotated[bool, typer.Option("--bleed", help=tr("Carry each card's edge 3 mm past the cut."))]
SaveInk = Annotated[bool, typer.Option("--save-ink", help=tr("Lines and words on white, with no backgrounds."))]


def _job(pack_id: str, lang: str | None, with_base: bool, cards: list[str] | None) -> "Job":
    from qtgame.content.choosing import load_content
    from qtgame.content.database import Database

    code = language_code(lang)
    with Database.open() as database:
        content = load_content(database, pack_id)
    start_offscreen()
    from qtgame.play.tables.jobs import job_for

    return job_for(content, code, with_base, cards or ())


def _write(export: "Export", path: Path) -> None:
    from qtgame.cli.progress import run_work

    run_work(tr("Exporting"), export.write(path))
    print(tr("Wrote {path}: {summary}.", path=path, summary=export.summary()))


def _shift(text: str, most: int) -> tuple[float, float]:
    try:
        right, down = map(float, text.split(","))
        if abs(right) <= most and abs(down) <= most:
            return right, down
    except ValueError:
        pass
    phrase = Phrase("--shift must be two numbers from -{most} to {most}, such as 1.5,-0.5, not “{value}”.")
    raise BadSetup(phrase, most=most, value=text)


@printing_app.command("print", help=tr("Make a PDF of a pack's cards and tiles, to print and cut out."))
def print_pack(
    pack_id: PackId,
    file: Annotated[Path, typer.Argument(metavar="FILE.pdf", help=tr("Where to write the PDF."))],
    paper: Annotated[str, typer.Option(help=tr("One of: {known}.", known="a4, letter"))] = "a4",
    backs: Annotated[bool, typer.Option(help=tr("A page of backs after each page, to print on both sides."))] = True,
    shift: Annotated[
        str, typer.Option(metavar="RIGHT,DOWN", help=tr("Move the backs by so many millimetres, to suit a printer."))
    ] = "0,0",
    bleed: Bleed = False,
    save_ink: SaveInk = False,
    lang: Lang = None,
    with_base: WithBase = False,
    card: Cards = None,
) -> None:
    check_suffix(file, ".pdf")
    require_qt()
    from qtgame.render.printing.imposition import PAPERS
    from qtgame.render.printing.pdf import MOST_SHIFT, Pdf, PdfOptions

    options = PdfOptions(one_of("--paper", paper.lower(), PAPERS), bleed, backs, save_ink, _shift(shift, MOST_SHIFT))
    _write(Pdf(_job(pack_id, lang, with_base, card), options), file)


@printing_app.command("png", help=tr("Make a picture of each of a pack's cards, at 300 dpi."))
def png(
    pack_id: PackId,
    folder: Folder,
    bleed: Bleed = False,
    save_ink: SaveInk = False,
    lang: Lang = None,
    with_base: WithBase = False,
    card: Cards = None,
) -> None:
    require_qt()
    from qtgame.render.printing.gallery import Gallery

    _write(Gallery(_job(pack_id, lang, with_base, card), bleed, save_ink), folder)


@printing_app.command("tts", help=tr("Make deck sheets and a saved object for Tabletop Simulator."))
def tts(
    pack_id: PackId,
    folder: Folder,
    base_url: Annotated[
        str, typer.Option(metavar="URL", help=tr("Where you will host the pictures, so that other players see them."))
    ] = "",
    lang: Lang = None,
    with_base: WithBase = False,
    card: Cards = None,
) -> None:
    require_qt()
    from qtgame.render.printing.tabletop import Tabletop

    export = Tabletop(_job(pack_id, lang, with_base, card), base_url)
    _write(export, folder)
    print(export.next_steps(folder))

"""What the app does with whatever a reader has accepted. None of it may raise."""

from contextlib import contextmanager

from qtgame.bots.levels import bot_choice
from qtgame.content.choosing import choose_packs
from qtgame.content.editing import stamps
from qtgame.engine.errors import BadSetup
from qtgame.games.registry import GAMES
from qtgame.play.narrator import Narrator
from qtgame.render.cards import card_face
from qtgame.saves.document import journal_to_json, restore
from qtgame.saves.journal import Journal
from qtgame.saves.setup import Request, Seat
from qtgame.system.language import LANGUAGES, language, use_language

ALL_GAMES = list(GAMES.values())  # imported now, while atheris is watching


def each_language():
    try:
        for code in LANGUAGES:
            use_language(code)
            yield language()
    finally:
        use_language("en")


def refused(error):
    assert all(error.worded(each) for each in each_language())
    return "refused"


@contextmanager
def untouched_by_failure(database):
    before = stamps(database)
    try:
        yield
    except Exception:
        assert stamps(database) == before
        raise


def word_cards(game, content, cards):
    for speaker in each_language():
        for card in cards:
            game.rules_text(card, content, speaker)
            card_face(game, content, card, speaker)


def narrate(setup, messages):
    for _ in each_language():
        narrator = Narrator(setup)
        for key, args, *_ in messages:
            narrator.word(key, args)


def play_on(journal, chance, moves):
    setup, told = journal.setup, []
    for _ in range(moves):
        if (decision := journal.match.decision) is None:
            break
        level = chance.choice(["random", "random", "normal"])
        option = bot_choice(level, setup.game, journal.match, setup.seed, len(journal.steps))
        told += [decision.prompt, *journal.choose(option).events]
    narrate(setup, told)


def play(setup, chance, moves):
    journal = Journal.begin(setup)
    narrate(setup, journal.opening)
    play_on(journal, chance, moves)
    if chance.random() < 0.2:
        assert restore(journal_to_json(journal), "").match.state == journal.match.state


def play_pack(database, game, pack, chance):
    """A draft is accepted, and says why it can't be played."""
    scenario = chance.choice([None, *(each.id for each in pack.scenarios * 2)])
    seats = () if scenario else (Seat("normal"),) * chance.choice(game.players)
    try:
        packs = choose_packs(database, game, [pack.id], scenario)
        setup = Request(game, seats, chance.randrange(99), scenario=scenario).settle(packs)
    except BadSetup as error:
        refused(error)
        return "a draft"
    word_cards(game, setup.content, [card for card in pack.all_cards() if card.id in setup.content.cards])
    play(setup, chance, 25)
    return "played"

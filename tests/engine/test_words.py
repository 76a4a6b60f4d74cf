import pytest

from qtgame.engine.words import ENGLISH, Language, Phrase

CARDS = Phrase("{n} card", "{n} cards")
RUSSIAN = Language(
    "ru",
    {
        ("{n} card", ""): ("{n} карту", "{n} карты", "{n} карт"),
        ("enemy {name}", ""): ("враг {name}|врага {name}|врагу {name}|врага {name}",),
        ("Draw", ""): ("Ничья",),
        ("Draw", "phase"): ("Добор",),
    },
)


@pytest.mark.parametrize(
    ("word", "numbers"),
    [("карту", [1, 21, 101, -1]), ("карты", [2, 4, 22, 104]), ("карт", [0, 5, 11, 12, 14, 20, 111, 112])],
)
def test_russian_has_three_plurals(word, numbers):
    assert [RUSSIAN.say(CARDS, n=n) for n in numbers] == [f"{n} {word}" for n in numbers]


def test_english_has_two():
    assert [ENGLISH.say(CARDS, n=n) for n in (0, 1, 2, 21)] == ["0 cards", "1 card", "2 cards", "21 cards"]


def test_missing_translation_is_said_with_english_plurals():
    assert RUSSIAN.say(Phrase("{n} cell", "{n} cells"), n=21) == "21 cells"


def test_context_tells_equal_texts_apart():
    assert [RUSSIAN.say(Phrase("Draw", context=context)) for context in ("", "phase")] == ["Ничья", "Добор"]


def test_noun_declines_and_a_users_bar_or_brace_stays_text():
    noun = RUSSIAN.noun(Phrase("enemy {name}"), name="A|{B}")
    assert [f"{noun}", f"{noun:gen}", f"{noun:dat}"] == ["враг A|{B}", "врага A|{B}", "врагу A|{B}"]


def test_noun_with_one_form_serves_every_case():
    assert f"{ENGLISH.noun(Phrase('enemy')):acc}" == "enemy"


@pytest.mark.parametrize(
    ("texts", "picked"),
    [({"en": "Goat", "ru": "Коза"}, "Коза"), ({"de": "Ziege", "en": "Goat", "ru": ""}, "Goat"), ({"de": "Z"}, "Z")],
)
def test_designers_text_falls_back_to_what_they_wrote(texts, picked):
    assert RUSSIAN.pick(texts) == picked


@pytest.mark.parametrize(
    ("given", "said"),
    [
        ("Иван/игра.qtsave".encode().decode("ascii", "surrogateescape"), "Иван/игра.qtsave"),
        ("caf\udce9", "caf\udce9"),  # not UTF-8 in any locale
        ("\ud83d", "\ud83d"),  # JSON allows half of a pair
    ],
    ids=["ascii locale", "latin-1 name", "lone surrogate"],
)
def test_a_path_keeps_its_letters_however_the_locale_spelt_it(given, said):
    assert ENGLISH.say(Phrase("Can't read “{path}”."), path=given) == f"Can't read “{said}”."

from collections import Counter

from qtgame.games.packs import Content
from qtgame.games.registry import GAMES
from qtgame.render.cards import card_face
from qtgame.system.language import load_language
from tests.editor import card_work as work


def test_the_preview_is_the_games_own_face_in_either_language(designer):
    designer.open("cards", "munchkin-base")
    pack = designer.stored()
    for card in (pack.cards[-1], pack.cards[0]):
        work.select(designer, card.name["en"])
        for code in ("ru", "en"):
            designer.press(f"preview-{code}")
            face = card_face(GAMES["munchkin"], Content([pack]), card, load_language(code))
            assert designer.page.preview.card.face == face and face.name == card.name[code]


def test_the_charts_count_copies_with_the_base_and_light_the_selected_cards_bar(designer):
    work.start(designer, "duel")
    work.make(designer, "Yak", cost=4, rarity="rare", copies=20)
    cards, preview = designer.stored("duel-base").cards + designer.stored().cards, designer.page.preview

    def copies_by(figure):
        return Counter(str(card.figures[figure]) for card in cards for _ in range(card.copies))

    def drawn(chart):
        bars = chart.face.bars if chart.face else ()
        return {bar.label.lower(): bar.copies for bar in bars if bar.copies}, [bar.label for bar in bars if bar.lit]

    designer.wait(lambda: drawn(preview.curve) == (copies_by("cost"), ["4"]))
    assert drawn(preview.shares) == (copies_by("rarity"), ["Rare"])
    designer.choose("divide-by", "speed")
    assert drawn(preview.shares) == (copies_by("speed"), ["Medium"])

"""Effect trees, on a card that is then tried as the editor's Try it does."""

from dataclasses import replace

from qtgame.content.library import BASE_PACKS
from qtgame.content.packfile import read_pack
from qtgame.content.sheets.references import References
from qtgame.content.sheets.shorthand import read_abilities, write_abilities
from qtgame.effects.parsing import parse_ability
from qtgame.effects.writing import compact
from qtgame.engine.errors import BadSetup
from qtgame.games.packs import Content
from qtgame.games.scenarios.making import trial_of
from qtgame.saves.setup import Request
from tests.games.inventor import Inventor
from tests.survival.fuzzing.edits import copied, edit_json
from tests.survival.fuzzing.using import ALL_GAMES, play, refused, word_cards


class Target:
    def __init__(self, _):
        self.bases = [(game, Content([read_pack(BASE_PACKS / f"{game.base_pack}.json")])) for game in ALL_GAMES]

    def run(self, chance, edits):
        game, base = chance.choice(self.bases)
        card = chance.choice([each for each in base.cards.values() if game.kinds[each.kind].vocabulary.terms])
        vocabulary, abilities = game.kinds[card.kind].vocabulary, copied(card.abilities)
        for edit in edits:
            if not abilities or edit.random() < 0.5:
                abilities.append(Inventor(game, edit.random(), wild=0.4).know(base).ability(vocabulary))
            else:
                edit_json(abilities, edit)
        try:
            for each in abilities:
                parse_ability(each, vocabulary, base.kinds)
        except BadSetup as error:
            return refused(error)
        again = read_abilities(write_abilities(abilities, vocabulary), vocabulary, References(base, []).find)
        assert compact(again) == compact(abilities)
        card, (pack,) = replace(card, abilities=abilities), base.packs
        section = game.kinds[card.kind].section
        pack = replace(pack, **{section: [card if each.id == card.id else each for each in getattr(pack, section)]})
        content = Content([pack])
        word_cards(game, content, [card])
        try:
            trial = trial_of(game, card, content, ["normal"] * chance.choice(game.players))
            setup = Request(game, (), chance.randrange(99), scenario=trial).settle([pack])
        except BadSetup as error:
            refused(error)
            return "worded"
        play(setup, chance, 30)
        return "played"

def test_a_new_card_with_an_ability_is_on_the_table_in_fifteen_clicks_or_fewer(designer):
    designer.press("expand-duel")
    designer.press("new")
    designer.type("name-en", "Avalanche Caller")
    designer.press("add-ability")
    designer.choose("ability0-do0", "hurt_opponent")
    designer.type("ability0-do0-amount-n", 3)
    card = designer.thing
    assert designer.page.preview.card.face.text == "On play: your opponent loses 3 health."

    player = designer.try_it()
    player.settle()
    player.click("hand", player.view.hand.index(card.id))
    player.then_settle(player.click, "cell", "d2")
    assert player.cells()[card.id] == "d2"
    assert player.view.players[1].health == 22
    assert designer.clicks + 2 <= 15

def face(user, *key):
    return user.table.stage.sprites[key].face


def cells(user, mark):
    """The cells that wear this kind of mark: a ring, or a pattern's reach."""
    return {key[2] for key in user.table.stage.sprites if key[:2] == (mark, "cell")}


def drawn(user, kind):
    """Whose fighter, or flag, is drawn on each cell."""
    return {key[1]: sprite.face.seat for key, sprite in user.table.stage.sprites.items() if key[0] == kind}


def play(user, source, target):
    user.click(*source)
    user.then_settle(user.click, *target)

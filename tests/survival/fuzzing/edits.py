"""Random edits of JSON values, of text and of bytes."""

import json
import re

TEXTS = [
    *("", " ", "moon", "random", "@x", "@scenario", "<b>x</b>", "{0}", "{", "a|b", "a:b", "1,1", "-1", "²", "٣"),
    *("99,99", "a0", "z99", "c3", "picture:0", "Ж" * 900, "9" * 5000, "../x", "duel-base", "human", "hard:1"),
    *("\0", "\x1b[2J", "\ud800", "\uffff", "\u202e", "\u200b", "\n", "\r", "ß", "İ", "😀", "+2AA-"),
    *('"', "'", "=1+1", "#N/A", "-", ";", ",", "and", "x/o", "#ff0000"),
]
NUMBERS = [-2, -1, 0, 1, 2, 3, 6, 7, 10, 20, 99, 100, 199, 1000, 10**9, -(10**9), 2**62, 2**64, 10**400]
OTHERS = [None, True, False, 1.0, 1.5, float("inf"), float("nan"), [], {}, [[]], [None], {"op": "moon"}, {"$": "tuple"}]
_TOKEN = re.compile(r"\w+|\W")


def copied(value):
    return json.loads(json.dumps(value))


def spots_in(root):
    spots, queue = [], [root]
    for holder in queue:
        for key in holder if isinstance(holder, dict) else range(len(holder)):
            spots.append((holder, key))
            if isinstance(holder[key], dict | list):
                queue.append(holder[key])
    return spots


def edit_json(root, chance):
    """In place. It first goes down a few levels, so that small parts get their share beside the long lists."""
    part = root
    while chance.random() < 0.65:
        inner = [each for each in (part.values() if isinstance(part, dict) else part) if isinstance(each, dict | list)]
        part = chance.choice([each for each in inner if each] or [part])
    if not (spots := spots_in(part)):
        return
    holder, key = chance.choice(spots)
    old, luck = holder[key], chance.random()
    if luck < 0.1:
        del holder[key]
    elif luck < 0.2:
        holder[key] = copied(chance.choice(chance.choice([OTHERS, OTHERS, TEXTS, NUMBERS])))
    elif luck < 0.22:
        for _ in range(chance.choice([1, 40, 300])):
            holder[key] = [holder[key]]
    elif luck < 0.25 and isinstance(holder, dict):
        holder[chance.choice(TEXTS)] = holder.pop(key)
    elif luck < 0.6:
        alike = [(each[name], name) for each, name in spots_in(root) if type(each[name]) is type(old)]
        holder[key] = copied(chance.choice([value for value, name in alike if name == key or luck < 0.35]))
    else:
        holder[key] = _varied(old, chance)


def _varied(old, chance):
    if isinstance(old, bool):
        return not old
    if isinstance(old, int):
        return chance.choice([old + 1, old - 1, chance.choice(NUMBERS), chance.choice(NUMBERS)])
    if isinstance(old, str):
        return edited_text(old, chance)
    if isinstance(old, list):
        return copied(chance.choice([[], old[:1], old[::-1], old * 2, old + old[:1] * 7]))
    return {} if isinstance(old, dict) else chance.choice(NUMBERS)


def edited_text(text, chance, words=TEXTS):
    tokens = _TOKEN.findall(text)
    if not tokens or chance.random() < 0.4:
        return chance.choice(TEXTS)
    at = chance.randrange(len(tokens))
    new = ["", tokens[at] * 2, chance.choice(tokens), str(chance.choice(NUMBERS)), *chance.choices(words, k=3)]
    tokens[at] = chance.choice(["", "", tokens[at]]) + chance.choice(new)
    return "".join(tokens)


def edited_bytes(data, chance):
    """The ends of a file, where its structure is, get more than their share."""
    near = chance.randrange(400)
    at = chance.choice([chance.randrange(len(data) + 1), min(near, len(data)), max(len(data) - near, 0)])
    head, tail = data[:at], data[at:]
    flipped = bytes(each ^ 1 << chance.randrange(8) for each in tail[:1])
    noise = chance.choice([flipped, flipped, flipped, b"\xff" * 4, bytes(4), chance.randbytes(2), bytes(512)])
    return head + chance.choice([noise + tail[len(noise) :]] * 6 + [b"", tail[9:], noise + tail])

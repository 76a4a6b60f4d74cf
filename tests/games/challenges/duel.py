"""How each of the duel's challenges is solved."""

SOLUTIONS = {
    # Friends block the way too: the first through the gap steps aside, and the one with steps to spare goes round.
    "after-you": (
        "move d5; to e6; move d4; to d6; move e4; to f6; done; strike f6 player; strike e6 player; strike d6 player"
    ),
    # Of the two guards, only the one that is faster than the Log needs killing.
    "slow-on-the-uptake": "move d5; to e5; move d4; to d6; done; strike e5 e6; strike d6 player",
    # Resting units block, but enemies strike in your turn too: the frail ones stand out of reach, on the back row.
    "no-vacancies": (
        "play pebble-slinger; place e1; target e2; play grandads-wall; place g1; play woolly-recruit; place b1"
    ),
    # Buy nothing, bring the Prospector home for his income, and keep the thief off the back row.
    "grannys-fare": "done; move h4; to h3; move c2; to b1; done; draw common; play granny-volcano; place a1",
    # Heal before paying in health, and let the Sergeant's quills set off the Jelly's death.
    "the-last-word": (
        "play dusk-sipper; place c1; target f6; play thing-below; place d1; target d5; done; "
        "move d4; to d6; move f4; to f6; move a2; to a4; done; "
        "strike f6 player; strike h4 h5; strike d6 player; strike a4 b4"
    ),
    # Each push brings the Mammoth to the next striker, so they wait where it will be. The sling clears their ground.
    "pass-the-mammoth": (
        "play pebble-slinger; place c1; done; move g3; to e3; move f2; to d2; move b3; to c4; move f5; to e5; done; "
        "strike e3 d3; strike d2 d3; strike c4 d4; strike e5 d5"
    ),
}

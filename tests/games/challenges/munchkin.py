SOLUTIONS = {
    # A monster that is sent away gives no level.
    "no-harm-done": "play fetch 0",
    # Sell what the monster would ignore anyway, and one small thing more.
    "everything-must-go": "sell; item 3; item 4; item 5; done; done; done",
    # A Big item can't be dropped, but a curse can be played on oneself; and a class can be discarded.
    "letting-go": "play checked-luggage 0; player 0; drop 2; lay memorial-bench; done; done",
    # Make your own monster undead: that wakes the Cleric's power and the bell, and lets a second level walk in.
    "wake-the-dead": (
        "done; play called-back-in 0; join flat-pack-skeleton; play 1 0; discard sick-note-mummy; "
        "play 1 0; discard sock-eater; play 1 0; discard low-beam; done"
    ),
    # An Elf gains a level for each monster: get invited first, then double it. A one-shot isn't doubled with it.
    "happy-to-help": "play toy-brick 0; side monsters; accept; play two-for-one 0",
    # The undead join for free, which saves the one wandering card for a fight where only Level may count.
    "two-birds": (
        "join sick-note-mummy; play expired-warranty 0; player 1; play 8 0; discard call-out-kraken; done; "
        "play wrong-room 0; play dock-leaf 0; side monsters"
    ),
}

"""The solutions of Wuxia's challenges."""

SOLUTIONS = {
    # A second fighter beside the target adds 1 to the blow.
    "a-second-opinion": "step a3 b3; blow c2 c3; step c2 c3",
    # A fighter on the Well can be knocked off it, but nobody can enter a flagged cell.
    "leave-well-alone": "step c3 b3; step d2 d3; take wet-ankles",
    # Only the lesser graduation brings Chi to win the bidding, and a village makes up the Glory.
    "going-going-gong": "train 2; graduate; bid 6; activate who-yields-first; done; take three-seals",
    # The last side left holds every Element, so leave the Shrine and knock out both enemies.
    "two-places-at-once": "step d3 c3; blow c3 c2; step c3 b3; play quick-chopsticks a2",
    # The lid stops only a blow from the front, so the enemy to knock out is the one on the flank.
    "keep-a-lid-on-it": "play sweeping-the-yard a3; step b2 b3; step b3 c3; guard pot-lid",
    # One throw takes down the flag and leaves the Shrine's holder without a friend beside him.
    "minutes-to-new-year": "play forgotten-foot c3; blow b2 b3; step b2 b3; play over-the-puddle d3",
}

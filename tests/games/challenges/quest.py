"""How Dungeon Delve's challenges are solved. A room is a number: the Entrance is 500500, east is +1, south is +1000."""

SOLUTIONS = {
    # Each Big item after the first costs a step, and dropping is free.
    "organ-delivery": "leave 2; leave 3; walk 500500",
    # Level 10 can't be bought, so the shopping comes before the kill.
    "fast-track": "walk 499501; pick_up; buy; item 2; item 3; levels 2; walk 499502; done; done",
    # Choose the room for the fight: one that bans your items is two away from one that boosts them.
    "change-of-climate": (
        "play lead 0; monster 1; room 501503; walk 501503; play pie-filling 0; side players; done; done"
    ),
    # A retreat passes any door for free, so throw the fight.
    "after-hours": "leave 2; leave 3; walk 499502; play anvil 0; side monsters; done; done; room 499503",
    # Run in the order that drains your Level until the killers won't chase you.
    "beneath-notice": "done; done; done; monster 5; monster 4; monster 2; monster 3; monster 1; done",
    # Spend the steps on arming yourself against the Boss, and curse yourself home.
    "notice-to-quit": (
        "walk 500502; done; done; walk 500503; pick_up; take_all; play iron-on 0; player 0; boss; done; done"
    ),
}

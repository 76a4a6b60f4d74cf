"""What every game stands on: decisions, frames, dice, events and the match that runs them."""

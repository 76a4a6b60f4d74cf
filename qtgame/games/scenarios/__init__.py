"""What the games' scenarios have in common: their words, their checks and the script that runs them."""

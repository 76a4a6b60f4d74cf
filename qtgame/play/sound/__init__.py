"""The sounds of play: which there are, when they are heard, and the process that plays them."""

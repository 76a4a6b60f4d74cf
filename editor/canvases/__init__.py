"""Where what has a shape is drawn: a tile, a Mission's Scene, the state map."""

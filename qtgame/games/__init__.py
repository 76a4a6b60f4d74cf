"""The games, and what each declares about itself. `registry` lists them."""

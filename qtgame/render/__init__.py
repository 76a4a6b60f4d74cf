"""How things look: the theme, icons, and faces that are painted once and kept as pixmaps."""

"""Cards and tiles off the screen: on paper, as pictures, and in Tabletop Simulator."""

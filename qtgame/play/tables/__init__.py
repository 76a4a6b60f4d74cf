"""The table as a QGraphicsScene: what all games share, and a folder for each game's own scene."""

"""The packs as the editor holds them: changed at once in the database, and with every change undoable."""

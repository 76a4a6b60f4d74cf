"""What can befall a data folder."""

from qtgame.content.backups import FILE_NAME


def lose(home):
    """The database, with its log."""
    for each in home.glob(f"{FILE_NAME}*"):
        each.unlink()

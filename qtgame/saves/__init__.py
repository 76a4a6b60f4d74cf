"""A match with its whole history, as a file and as an autosave."""

"""The `print` and `tts` commands. Each imports what it needs when it runs."""

import typer

printing_app = typer.Typer(rich_markup_mode=None)

"""The machine that the app runs on: its folders, its files and its language."""

"""The editor's own widgets, of which its pages are made."""

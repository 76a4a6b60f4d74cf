"""The play window. The match runs on a worker thread, and the window sees only one seat's view of it."""

"""The table of Wuxia."""

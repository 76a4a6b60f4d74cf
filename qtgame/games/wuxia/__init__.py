"""Wuxia: Battles of the Monasteries."""

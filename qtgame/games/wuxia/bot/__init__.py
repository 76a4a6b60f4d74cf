"""The judge that the bots of Wuxia play by."""

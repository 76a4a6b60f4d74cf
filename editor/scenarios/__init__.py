"""The page of a pack's scenarios."""

"""Battle for Weakness. Comments cite the rules by their ids in `resources/rulebooks/duel.en.md`."""

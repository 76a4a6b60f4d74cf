"""How a bot scores this game's options: from its seat's view alone, and by what cards do, never by their ids."""

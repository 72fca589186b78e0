"""A chase in play: its history, the engine thread, secrets, narration and odds."""

"""The vocabulary: scenarios, state, events, prompts, dice and terrain."""

"""From the pages of a chase to the frames that show them."""

"""The chase as the players see it: the mat, a strip, a caption, and whatever the moment calls for."""

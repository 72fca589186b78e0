"""The figures on the mat: their tokens and labels, and where each goes."""

"""A battlemat for chase scenes in tabletop role-playing games."""

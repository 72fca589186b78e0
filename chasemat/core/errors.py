"""The one exception that means "the user can mend this"."""


class ChaseError(Exception):
    """A mistake in a file, a command or an edit. Its text is the whole message for the user."""

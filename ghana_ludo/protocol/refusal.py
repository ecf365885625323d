"""The error raised for a command that is not allowed."""


class Refusal(ValueError):
    """A command that changed nothing. Its message is for the player who sent it."""

"""How the referee says no."""


class Refusal(ValueError):
    """A command that changed nothing. Its message is for the player who sent it."""

"""What a page and the server say to each other about a browser's alerts."""

from typing import Final, TypedDict

#: GET asks how things stand. PUT and DELETE take a browser's subscription, as JSON.
SUBSCRIPTIONS_PATH: Final = "/push/subscriptions"


class AlertsAnswer(TypedDict):
    #: The server's public key.
    key: str
    #: Those of the guest's browsers that have alerts on.
    endpoints: list[str]
    #: Why the request was refused; empty if it wasn't.
    problem: str

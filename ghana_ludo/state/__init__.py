"""The Reflex state classes, and the socket that feeds them. Internal."""

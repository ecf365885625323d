"""Alerts by Web Push: who has subscribed, what waits to be sent, and the sending."""

"""Logs, metrics, rate limits and background work."""

"""Logs, metrics, rate limits, outages and cleaning up."""

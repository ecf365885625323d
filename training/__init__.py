"""Learns the master's weights by self-play: `python -m training --help`."""

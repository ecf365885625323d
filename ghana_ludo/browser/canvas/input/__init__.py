"""Turns fingers into taps, drags and throws."""

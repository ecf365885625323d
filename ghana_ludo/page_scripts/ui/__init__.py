"""Sheets, notices, names, and the guards on taps and on translation."""

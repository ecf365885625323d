"""A table: its seats, dice, referee and views. Internal.

Everything here is pure. Time, presence and entropy are arguments, so that the server and the
browser host the same referee.
"""

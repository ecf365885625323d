"""One sitting: seats, commands, the referee, deadlines, dice and views. Internal.

Everything here is pure. Time, presence and entropy are arguments, so that the server and the
browser host the same referee.
"""

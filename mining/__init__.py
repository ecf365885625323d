"""Finds the puzzles of /puzzle. See docs/puzzles.md.

1. Play. Seeded two-player games are played by a quick rule-of-thumb player (policy.py), who takes
   any move one time in ten. Kicks come from Full and Short games, and the rest from Short ones,
   with at least 12 turns left. A game gives at most one puzzle, with three to six moves, whose
   answer does not win at once.
2. Screen. The master's network rates every option, and a position goes on only if it sees one far
   ahead. That chooses what to try, and proves nothing. Other weights would find other puzzles; the
   stored ones need no weights.
3. Roll out. After each move, and after a pass, the quick player plays both sides to the real end
   of the game. In one trial every option meets the same dice, turn by turn.
4. Judge, after 200, 400 and 800 trials. The answer must lead every other option by 5 points of
   wins. Each look uses a 98.3% interval of the paired difference, so that the three hold together
   at 95%. After 800 trials that interval must be clear of zero; to stop sooner, clear of 5 points.
"""

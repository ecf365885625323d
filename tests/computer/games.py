"""Games and positions for the computer's tests."""

from random import Random

from ghana_ludo.computer import choose_move
from ghana_ludo.computer.review import Step
from ghana_ludo.engine import COLOURS, LEVELS, Game, Position, Rules
from ghana_ludo.engine.board import FACES
from ghana_ludo.engine.rules import SWITCHES


def set_up(position, rules="hard"):
    return Game(Position.parse(position), LEVELS.get(rules, rules))


def any_rules(rng):
    switches = {name: rng.random() < (0.9 if name == "kicks" else 0.5) for name in SWITCHES}
    return Rules(pieces_to_win=rng.randint(1, 4), **switches)


def any_start(rng, rules=None):
    colours = rng.sample(COLOURS, rng.randint(2, 4))
    return Game(Position.start(colours, colours[0]), rules or any_rules(rng))


def met_at_random(seed, games, every):
    """Games that await a move, under any rules, met by players who move anyhow and may leave."""
    rng = Random(seed)
    for _ in range(games):
        game = any_start(rng)
        for _ in range(400):
            if game.over:
                break
            if rng.random() < 0.001:
                game = game.leave(rng.choice(game.playing))
            elif not game.moves:
                game = game.roll(rng.choice(FACES))
            else:
                if rng.randrange(every) == 0:
                    yield game
                game = game.play(rng.choice(game.moves))


def played(game, strengths, rng, most=20_000):
    """The steps to the end of the game. `strengths` has a strength for each colour."""
    steps = []
    while not game.over:
        assert len(steps) < most, f"stalled at {game.position} under {game.rules}"
        if game.moves:
            move = choose_move(game, strengths[game.position.turn], rng)
            after = game.play(move) if move else game.pass_turn()
            steps.append(Step(game, after, "move" if move else "pass", move=move))
        else:
            face = rng.choice(FACES)
            steps.append(Step(game, game.roll(face), "roll", face))
        game = steps[-1].after
    return steps


def faces_that_kick(game, victim, square):
    """By asking the engine: each opponent and face that would kick on this square at once."""
    return [
        (colour, face)
        for colour in game.playing
        for face in FACES
        for turn in [Game(Position(game.position.pieces, colour), game.rules)._replace(finished=())]
        if any((victim, square) in turn.position.victims(it) for it in turn.roll(face).moves)
    ]

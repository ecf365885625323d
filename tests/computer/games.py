"""Games and positions for the computer's tests."""

from random import Random

from ghana_ludo.computer import choose_move
from ghana_ludo.engine import COLOURS, LEVELS, Game, Position, Rules, legal_moves
from ghana_ludo.engine.board import FACES
from ghana_ludo.engine.rules import SWITCHES
from ghana_ludo.engine.steps import Step


def set_up(position, rules="hard", **fields):
    return Game(Position.parse(position), LEVELS.get(rules, rules), **fields)


def any_rules(rng):
    odds = {"kicks": 0.9, "partners": 0.25}
    switches = {name: rng.random() < odds.get(name, 0.5) for name in SWITCHES}
    turn_limit = rng.randint(5, 90) if rng.random() < 0.3 else None
    return Rules(pieces_to_win=rng.randint(1, 4), turn_limit=turn_limit, **switches)


def any_start(rng):
    rules = any_rules(rng)
    return Game.start(rng.sample(COLOURS, 4 if rules.partners else rng.randint(2, 4)), rules)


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
    """Every state to the end of a game, and the steps between. Each colour has a strength."""
    games, steps = [game], []
    while not game.over:
        assert len(steps) < most, f"stalled at {game.position} under {game.rules}"
        turn = game.position.turn
        if game.moves:
            move = choose_move(game, strengths[turn], rng)
            steps.append(Step(turn, "moves", str(move)) if move else Step(turn, "passes"))
        else:
            steps.append(Step(turn, "rolls", face=rng.choice(FACES)))
        games.append(game := steps[-1].after(game))
    return games, steps


def faces_that_kick(game, victim, square):
    """By asking the engine: each opponent with a turn left, and face, that would kick there."""
    return [
        (colour, face)
        for colour in game.playing
        if game.turns_left(colour) != 0
        for face in FACES
        for position in [Position(game.position.pieces, colour)]
        for moves in [legal_moves(position, face, game.rules)]
        if any((victim, square) in position.victims(move) for move in moves)
    ]

"""What holds for any house rules in any position, however crowded."""

from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from ghana_ludo.engine import COLOURS, Game, Position, Rules, legal_moves
from ghana_ludo.engine.board import (
    ARM,
    FACES,
    HOME,
    LANE,
    LANE_LENGTH,
    LANE_OWNER,
    RING,
    SQUARE_NAMES,
    YARD,
)
from ghana_ludo.engine.moves import move_named, moving_colour
from ghana_ludo.engine.routes import routes_for, walk_named
from ghana_ludo.engine.rules import SWITCHES

house_rules = st.builds(
    Rules,
    pieces_to_win=st.integers(1, 4),
    turn_limit=st.none() | st.integers(1, 12),
    **dict.fromkeys(SWITCHES, st.booleans()),
)
rolls = st.sampled_from(FACES)


@st.composite
def tables(draw, rules=house_rules):
    """Rules, and all pieces near one arm, where they can block, face and raid each other."""
    rules = draw(rules)
    colours = sorted(
        draw(st.sets(st.sampled_from(COLOURS), min_size=4 if rules.partners else 2)),
        key=COLOURS.index,
    )
    owner = draw(st.sampled_from(colours))
    gate = COLOURS.index(owner) * ARM - 2
    near = [(gate + step) % RING for step in range(-7, 8)] + [*LANE[owner], HOME, YARD]
    sides = []
    for colour in colours:
        own = []
        for square in draw(st.lists(st.sampled_from(near), min_size=4, max_size=4)):
            room = 1 if square in LANE[owner] and colour != owner else 2
            own.append(square if square >= HOME or own.count(square) < room else YARD)
        sides.append(f"{colour}:{','.join(SQUARE_NAMES[square] for square in own)}")
    return Position.parse(f"{' '.join(sides)} {draw(st.sampled_from(colours))}"), rules


def turned_square(square):
    if square < RING:
        return (square + ARM) % RING
    return square if square >= HOME else RING + (square - RING + LANE_LENGTH) % (HOME - RING)


def turned(position):
    pieces = [tuple(sorted(map(turned_square, own))) for own in position.pieces]
    return Position((pieces[-1], *pieces[:-1]), COLOURS[(COLOURS.index(position.turn) + 1) % 4])


@given(tables(), rolls)
def test_pieces_are_conserved_and_only_victims_and_the_mover_change_place(table, roll):
    position, rules = table
    for move in legal_moves(position, roll, rules):
        after = position.after(move)
        assert Position.parse(str(after)) == after
        for colour in position.colours:
            expected = list(position.squares(colour))
            if colour == moving_colour(position, rules):
                expected[expected.index(move.origin)] = move.end
            elif colour not in Game(position, rules).side(position.turn):
                expected = [YARD if it in move.kicked_squares else it for it in expected]
            assert after.squares(colour) == tuple(sorted(expected))


@given(tables(), rolls)
def test_no_move_crosses_lands_on_or_kicks_a_block(table, roll):
    position, rules = table
    for move in legal_moves(position, roll, rules):
        for square in {*move.path, move.end} - {HOME}:
            for colour in position.colours:
                lifted = colour == position.owner(move) and square == move.origin
                assert position.squares(colour).count(square) - lifted < 2


@given(tables(), rolls)
def test_turning_the_board_turns_the_moves(table, roll):
    position, rules = table

    def outcomes(position):
        moves = legal_moves(position, roll, rules)
        return [(position.after(move), move.back, move.kick) for move in moves]

    expected = [(turned(after), back, kick) for after, back, kick in outcomes(position)]
    assert sorted(outcomes(turned(position))) == sorted(expected)


@given(tables(), rolls)
def test_notation_round_trips_and_tells_moves_apart(table, roll):
    position, rules = table
    assert Position.parse(str(position)) == position
    moves = legal_moves(position, roll, rules)
    assert len({str(move) for move in moves}) == len(moves)


@given(tables(), rolls)
def test_a_move_is_found_from_its_notation_without_its_roll(table, roll):
    position, rules = table
    for move in legal_moves(position, roll, rules):
        assert move_named(str(move), position, rules) == move


@pytest.mark.parametrize("colour", COLOURS)
def test_every_walk_on_the_board_is_read_back_from_its_notation(colour):
    for routes in (it for face in range(1, 7) for it in routes_for(colour, face)):
        for route in filter(None, (routes.forward, routes.backward, routes.raid)):
            assert walk_named(str(route.walk), colour) == route.walk


@pytest.mark.parametrize("notation", ["", "3", "3>3", "3>10", "3>4x", "4>5", "yard>1", "3<yard"])
def test_a_notation_that_is_no_legal_move_names_none(notation):
    position = Position.parse("r:3,yard,yard,yard y:15,yard,yard,yard r")
    assert move_named(notation, position, Rules()) is None


@given(tables(), rolls)
def test_every_kick_has_a_victim_and_is_allowed_by_the_house_rules(table, roll):
    position, rules = table
    for move in legal_moves(position, roll, rules):
        assert {square for _, square in position.victims(move)} == set(move.kicked_squares)
        assert rules.kicks or not move.kicked_squares
        assert not move.back or (rules.back_kick and move.kicked_squares)
        assert rules.side_kick or move.across is None
        assert rules.home_kick or not move.raid


@given(tables(house_rules.map(lambda rules: replace(rules, partners=True))), rolls)
def test_no_partner_is_ever_kicked(table, roll):
    position, rules = table
    game = Game(position, rules)
    assume(not game.over)
    rolled, side = game.roll(roll), game.side(position.turn)
    idle = game.partner(game.mover)
    for move in rolled.moves:
        assert rolled.play(move).position.squares(idle) == game.position.squares(idle)
        assert not {colour for colour, _ in game.position.victims(move)} & set(side)
        assert not set(rolled.spared(move)) & set(side)
        assert not move.raid or LANE_OWNER[move.landing] not in side


@given(tables(), st.randoms(use_true_random=True))
def test_a_game_ends_once_all_who_still_play_have_had_their_turns(table, rng):
    position, rules = table
    limit = rules.turn_limit or 5
    game = Game(position, replace(rules, turn_limit=limit))
    assume(position.turn in game.playing and not game.over)
    taken = Counter()
    while not game.over:
        assert all(game.turns_left(colour) == limit - taken[colour] for colour in game.playing)
        turn = game.position.turn
        assert taken[turn] < limit
        if rng.random() < 0.02:
            game = game.leave(rng.choice(game.playing))
        elif game.moves:
            game = game.play(rng.choice(game.moves))
        else:
            game = game.roll(rng.choice(FACES))
        taken[turn] += game.position.turn != turn
    assert sorted(game.ranking) == sorted(position.colours)
    assert game.winners == game.ranking[: 1 + rules.partners]
    assert not game.out_of_turns or {taken[colour] for colour in game.playing} == {limit}


@given(tables())
def test_somebody_can_always_move_on_some_roll(table):
    position, rules = table
    if rules.partners:
        game = Game(position, rules)
        position = game.position
        assume(not game.over)
    else:
        assume(all(position.squares(colour).count(HOME) < 4 for colour in position.colours))
    assert any(
        legal_moves(position._replace(turn=colour), roll, rules)
        for colour in position.colours
        for roll in FACES
    )


@given(st.text("rgyb:,0123456789 homeard-\n", max_size=60) | st.text())
def test_any_text_is_a_position_or_is_refused_with_a_reason(text):
    try:
        position = Position.parse(text)
    except ValueError as error:
        reason = str(error)
    else:
        reason = str(position)
    assert 0 < len(reason) < 300

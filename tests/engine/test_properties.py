"""What holds for any house rules in any position, however crowded."""

from hypothesis import assume, given
from hypothesis import strategies as st

from ghana_ludo.engine import COLOURS, Position, Rules, legal_moves
from ghana_ludo.engine.board import ARM, FACES, HOME, LANE, LANE_LENGTH, RING, SQUARE_NAMES, YARD
from ghana_ludo.engine.rules import SWITCHES

house_rules = st.builds(
    Rules, pieces_to_win=st.integers(1, 4), **dict.fromkeys(SWITCHES, st.booleans())
)
rolls = st.sampled_from(FACES)


@st.composite
def positions(draw):
    """All pieces near one arm, where they can block, face and raid each other."""
    colours = sorted(draw(st.sets(st.sampled_from(COLOURS), min_size=2)), key=COLOURS.index)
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
    return Position.parse(f"{' '.join(sides)} {draw(st.sampled_from(colours))}")


def turned_square(square):
    if square < RING:
        return (square + ARM) % RING
    return square if square >= HOME else RING + (square - RING + LANE_LENGTH) % (HOME - RING)


def turned(position):
    pieces = [tuple(sorted(map(turned_square, own))) for own in position.pieces]
    return Position((pieces[-1], *pieces[:-1]), COLOURS[(COLOURS.index(position.turn) + 1) % 4])


@given(positions(), rolls, house_rules)
def test_pieces_are_conserved_and_only_victims_and_the_mover_change_place(position, roll, rules):
    for move in legal_moves(position, roll, rules):
        after = position.after(move)
        assert Position.parse(str(after)) == after
        for colour in position.colours:
            expected = list(position.squares(colour))
            if colour == position.turn:
                expected[expected.index(move.origin)] = move.end
            else:
                expected = [YARD if it in move.kicked_squares else it for it in expected]
            assert after.squares(colour) == tuple(sorted(expected))


@given(positions(), rolls, house_rules)
def test_no_move_crosses_lands_on_or_kicks_a_block(position, roll, rules):
    for move in legal_moves(position, roll, rules):
        for square in {*move.path, move.end} - {HOME}:
            for colour in position.colours:
                lifted = colour == position.turn and square == move.origin
                assert position.squares(colour).count(square) - lifted < 2


@given(positions(), rolls, house_rules)
def test_turning_the_board_turns_the_moves(position, roll, rules):
    def outcomes(position):
        moves = legal_moves(position, roll, rules)
        return [(position.after(move), move.back, move.kick) for move in moves]

    expected = [(turned(after), back, kick) for after, back, kick in outcomes(position)]
    assert sorted(outcomes(turned(position))) == sorted(expected)


@given(positions(), rolls, house_rules)
def test_notation_round_trips_and_tells_moves_apart(position, roll, rules):
    assert Position.parse(str(position)) == position
    moves = legal_moves(position, roll, rules)
    assert len({str(move) for move in moves}) == len(moves)


@given(positions(), rolls, house_rules)
def test_every_kick_has_a_victim_and_is_allowed_by_the_house_rules(position, roll, rules):
    for move in legal_moves(position, roll, rules):
        assert {square for _, square in position.victims(move)} == set(move.kicked_squares)
        assert rules.kicks or not move.kicked_squares
        assert not move.back or (rules.back_kick and move.kicked_squares)
        assert rules.side_kick or move.across is None
        assert rules.home_kick or not move.raid


@given(positions(), house_rules)
def test_somebody_can_always_move_on_some_roll(position, rules):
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

"""Why a player went is the same at the result, in the review and in `verify`."""

from collections import Counter
from typing import get_args

import pytest

from ghana_ludo.browser.replay.timeline import Timeline
from ghana_ludo.browser.review.report import report
from ghana_ludo.computer.review import PlayerReview, Review
from ghana_ludo.engine.steps import Departure, Step
from ghana_ludo.protocol.events import Event
from ghana_ludo.records.format import record_of, steps_in
from ghana_ludo.records.parser import parse_record
from ghana_ludo.records.validate import InvalidRecord
from ghana_ludo.table.referee import cup_match
from ghana_ludo.table.views.departure_words import DEPARTURES
from ghana_ludo.table.views.places import places
from ghana_ludo.table.views.status_line import plain
from ghana_ludo.verify import verify
from tests.records.games import played, retraced
from tests.records.online_games import online_game

UNSAID = "left the game (this older record doesn’t say why)"
BY_THE_CLOCK = "ran out of time or was offline too long"


def report_of(timeline):
    """With even chances throughout, since the sums have no say in who went."""
    colours = timeline.opening.position.colours
    even = dict.fromkeys(colours, 1 / len(colours))
    players = {colour: PlayerReview() for colour in colours}
    return report(timeline, Review(even, [even] * timeline.last, players, []))


def words_in_record(seat, record_format):
    if record_format > 2:
        return DEPARTURES[seat.departure]
    timed = record_format == 2 and seat.departure in ("forfeit", "voted", "claimed")
    return BY_THE_CLOCK if timed and not seat.by_partner else UNSAID


@pytest.mark.parametrize(
    ("record_format", "games", "kinds"),
    [
        (3, 28, 5),
        *(
            pytest.param(*it, marks=pytest.mark.slow)
            for it in ((3, 300, 10), (2, 200, 9), (1, 100, 5))
        ),
    ],
)
def test_each_departure_has_one_reason_wherever_it_is_told(
    record_format, games, kinds, tmp_path, capsys
):
    met, file = Counter(), tmp_path / "record.txt"
    for seed in range(games):
        online = online_game(seed) if record_format == 3 else online_game(seed, record_format)
        table = online.table
        file.write_text(str(online.record), "utf-8")
        assert verify(str(file)) == 0
        verified = capsys.readouterr().out
        if not table.dice.throws:
            continue
        timeline = Timeline(parse_record(file.read_bytes()))
        reviewed = report_of(timeline)["verdict"]
        notes = {place["colour"]: place["note"] for place in places(table)}
        for seat in table.people:
            gone = seat.by_partner or set(table.colours_of(seat)) & set(table.game.left)
            if not gone:
                assert not any(f"{seat.name} {it}" in verified for it in DEPARTURES.values())
                continue
            met[seat.departure, seat.by_partner] += 1
            said = f"{seat.name} {words_in_record(seat, record_format)}"
            said += ", and " if seat.by_partner else "."
            assert (said in verified, said in reviewed) == (True, True)
            assert not notes or notes[seat.colour] == DEPARTURES[seat.departure].capitalize()
        if record_format == 3:
            assert timeline.seating(timeline.last)["places"] == places(table)
    assert len(met) >= kinds


@pytest.mark.parametrize("why", get_args(Departure))
def test_a_table_of_an_older_format_writes_only_what_that_format_did(why):
    def lines(record_format):
        table = online_game(0).table._replace(plain_scoring=record_format == 1)
        events = [Event(1, "left", "r", why), Event(2, "handed_over", "y", why)]
        return str(record_of(table, steps_in(events), record_format)).splitlines()[-4:-2]

    timed = why in ("forfeit", "voted", "claimed")
    assert lines(2) == ["r runs out of time" if timed else "r leaves", "y hands over"]
    assert lines(1)[0] == "r leaves"


def test_a_record_of_an_older_format_cannot_hold_a_newer_verb():
    record = played(most=14)
    claimed = record._replace(
        steps=(*record.steps, Step("r", "leaves", why="claimed")), ranking=("y", "r")
    )
    assert retraced(claimed)[-1].seat("r").departure == "claimed"
    with pytest.raises(InvalidRecord, match="format 2 has no such step"):
        retraced(claimed._replace(format=2))


def awarded(record_format, steps=30):
    """The result and the record of a match that is given to yellow after so many steps."""
    record = played(most=steps)
    table = cup_match.award(retraced(record)[-1], "y")
    return table, record_of(table, record.steps, record_format)


def test_an_awarded_match_has_its_winner_and_its_reason_wherever_it_is_told(tmp_path, capsys):
    table, record = awarded(3)
    (file := tmp_path / "record.txt").write_text(str(record), "utf-8")
    reason = "The organiser awarded this match to Kofi."
    assert verify(str(file)) == 0
    assert f"1. Kofi (yellow, regular computer)\n- Ama (red)\n{reason}\n" in capsys.readouterr().out
    timeline = Timeline(parse_record(file.read_bytes()))
    assert timeline.record == record
    assert timeline.seating(timeline.last)["places"] == places(table)
    assert plain(timeline.view(timeline.last, 1).prompt) == "Kofi wins!"
    shown = report_of(timeline)
    assert (shown["headline"], shown["verdict"].startswith(reason)) == ("Kofi wins!", True)
    assert [(it["name"], it["place"]) for it in shown["players"]] == [("Kofi", 1), ("Ama", 0)]


def test_an_older_record_of_an_awarded_match_is_unchanged_and_does_not_deny_it_a_winner():
    _, record = awarded(2)
    assert str(record) == str(played(most=30)._replace(format=2))
    shown = report_of(Timeline(parse_record(str(record).encode())))
    assert shown["headline"] == "Not played to the end"
    assert shown["verdict"].startswith("The game was stopped before anybody had won.")


@pytest.mark.parametrize(
    ("most", "change", "why"),
    [
        (30, {"awarded_to": "g"}, "green has no seat"),
        (30, {"awarded_to": "y", "format": 2}, "format 2 has no awards"),
        (None, {"awarded_to": "y", "ranking": ()}, "these steps end as"),
    ],
)
def test_an_award_that_cannot_have_been_made_is_refused(most, change, why):
    with pytest.raises(InvalidRecord, match=why):
        retraced(played(most=most)._replace(**change))

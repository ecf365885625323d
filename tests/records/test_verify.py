"""`ghana-ludo verify`, on sound records, changed ones, and files that are neither."""

import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ghana_ludo.browser.replay.timeline import Timeline
from ghana_ludo.cli import main
from ghana_ludo.engine import Position, Rules
from ghana_ludo.engine.steps import Step
from ghana_ludo.records.parser import MOST_BYTES, UnreadableRecord, parse_record
from ghana_ludo.records.validate import InvalidRecord, validate
from tests.records.games import played, retraced

SHORT = played(5, ("person",) * 3, Rules(side_kick=True, enter_on_one=True, pieces_to_win=1))
TEXT = str(SHORT)


@pytest.fixture
def verify(tmp_path, capsys):
    def run(content):
        file = tmp_path / "record.txt"
        file.write_bytes(content.encode() if isinstance(content, str) else content)
        status = main(["verify", str(file)])
        return status, "".join(capsys.readouterr())

    return run


@pytest.mark.parametrize("seed", range(6))
def test_any_game_reads_back_and_verifies(verify, seed):
    who = ("person", "beginner", "person", "regular")[: 2 + seed % 3]
    rules = Rules(back_kick=True, home_kick=True, pieces_to_win=2, play_for_places=seed > 2)
    record = played(seed, who, rules, mishaps=True)
    assert parse_record(str(record).encode()).record == record
    status, said = verify(str(record))
    assert (status, "This record is sound" in said) == (0, True)


def test_a_cancelled_game_verifies_and_says_so(verify):
    status, said = verify(str(played(most=40)))
    assert (status, "The game was stopped before anybody had won." in said) == (0, True)


def changed_steps():
    """Each step in turn, with one thing about it changed."""
    tables = retraced(SHORT)
    for index, step in enumerate(SHORT.steps):
        if step.verb == "rolls":
            yield index, step._replace(face=step.face % 6 + 1)
            yield index, step._replace(value=step.value[::-1])
        else:
            others = [str(move) for move in tables[index].game.moves if str(move) != step.move]
            yield index, step._replace(move=[*others, "50>r1"][0])


def test_changing_any_one_roll_move_or_value_fails():
    lines, first = TEXT.splitlines(), parse_record(TEXT.encode()).lines[0] - 1
    changes = list(changed_steps())
    assert len(changes) > 100
    for index, step in changes:
        changed = [*lines[: first + index], str(step), *lines[first + index + 1 :]]
        with pytest.raises(InvalidRecord):
            validate(parse_record("\n".join(changed).encode()))


def test_the_first_wrong_step_is_named_even_under_a_forged_checksum(verify):
    index, step = next(it for it in changed_steps() if it[0] > 10 and it[1].verb == "rolls")
    forged = SHORT._replace(steps=(*SHORT.steps[:index], step, *SHORT.steps[index + 1 :]))
    status, said = verify(str(forged))
    assert status == 1
    assert f"Step {index + 1}, on line {index + 10} (“{step}”), is wrong: the dice give" in said


@pytest.mark.parametrize(
    ("change", "why"),
    [
        ({"secret": "0" * 64}, "not the one that the commitment was made from"),
        ({"ranking": SHORT.ranking[::-1]}, "“end” line is wrong"),
        ({"steps": SHORT.steps[:-1]}, "give no winner"),
        ({"first": next(colour for colour in "rgy" if colour != SHORT.first)}, "to go first"),
    ],
)
def test_a_forged_heading_or_ending_fails(verify, change, why):
    status, said = verify(str(SHORT._replace(**change)))
    assert (status, why in said) == (1, True)


@pytest.mark.parametrize(
    "saved",
    [
        TEXT.encode("utf-8-sig"),
        TEXT.replace("\n", "\r\n").encode("utf-16"),
        TEXT.encode("utf-16-le"),
        TEXT.replace("\n", "\r").encode(),
        TEXT.replace("\n", "  \t\r\n\r\n").encode(),
        TEXT.replace(" ", "\xa0").encode(),
        TEXT.rstrip().encode(),
        f"[25/12, 09:14] Kofi: {TEXT}\nChale, check am!".encode(),
        "".join(f"> {line}\n" for line in TEXT.splitlines()).encode(),
    ],
    ids=["bom", "utf-16", "no-bom", "cr", "blanks", "no-break", "no-newline", "chat", "quoted"],
)
def test_a_record_that_notepad_or_a_chat_app_has_had_reads_the_same(saved):
    assert parse_record(saved).record == SHORT


def test_spaces_and_dashes_that_notepad_saved_as_ansi_read_the_same():
    record = played(most=40)
    saved = str(record).replace(" ", "\xa0").replace("\xa0-", "\xa0–").encode("cp1252")
    assert parse_record(saved).record == record


def test_a_record_says_that_time_ran_out(verify):
    timed_out = played(most=40)
    timed_out = timed_out._replace(
        steps=(*timed_out.steps, Step("r", "leaves", why="forfeit")), ranking=("y", "r")
    )
    assert "r runs out of time\n" in str(timed_out)
    assert "2. Ama (red)\nAma ran out of time.\n" in verify(str(timed_out))[1]
    assert Timeline(parse_record(str(timed_out).encode())).seating(41)["places"][1]["note"] == (
        "Ran out of time"
    )


def test_it_says_that_names_are_not_sealed(verify):
    status, said = verify(TEXT.replace("ama Ama", "ama Abena"))
    assert (status, "Abena (red)" in said, "Names are not sealed" in said) == (0, True, True)
    assert "shown as" not in said


@pytest.mark.parametrize(
    ("written", "fault", "shown"),
    [
        ("Efua " + "a" * 500, "is over 20 characters long", "Efua " + "a" * 15),
        ("Ef\0ua", "has a character that cannot be shown", "Efua"),
        ("\x1b[2JEfua\u202e", "has a character that cannot be shown", "[2JEfua"),
        ("\0", "is missing or cannot be shown", "Green"),
        ("", "is missing or cannot be shown", "Green"),
    ],
    ids=["long", "nul", "controls", "only-nul", "none"],
)
def test_a_spoilt_name_is_kept_as_far_as_it_can_be_and_never_changed_silently(
    verify, written, fault, shown
):
    status, said = verify(TEXT.replace("Ɛsi Ɔdɔ", written))
    assert (status, f"{shown} (green)" in said) == (0, True)
    assert f"Green’s name {fault}, so it is shown as “{shown}”." in said


def test_letters_that_notepad_spoils_cost_only_the_name(verify):
    assert verify(TEXT.encode("cp1252", "replace"))[0] == 0


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "empty"),
        ("name,score\nAma,3\n", "not a Ghana Ludo record"),
        (random.Random(1).randbytes(4000), "not a Ghana Ludo record"),
        (TEXT[: len(TEXT) // 2], "cut short"),
        (TEXT[len(TEXT) // 2 :], "start of this record is missing"),
        (TEXT.replace("record 3", "record 4"), "A newer Ghana Ludo"),
        (TEXT * 2, "Another record begins"),
        (TEXT.replace("moves", "\x1b[2Jmoves", 1), "is damaged (“"),
        (b"x" * (MOST_BYTES + 1), "over 1 MB"),
    ],
    ids=lambda value: value[:16] if isinstance(value, str) else "bytes",
)
def test_an_unreadable_file_gets_its_cause(verify, content, cause):
    status, said = verify(content)
    assert (status, cause in said, "\x1b" in said) == (2, True, False)


def test_a_missing_file_is_one_line(tmp_path, capsys):
    assert main(["verify", str(tmp_path / "none")]) == 2
    assert capsys.readouterr().err.endswith("No such file or directory.\n")


def test_a_record_cut_anywhere_is_never_taken_for_whole():
    for end in range(0, len(TEXT) - 1, 7):
        with pytest.raises(UnreadableRecord):
            parse_record(TEXT[:end].encode())


def spliced(data, text, strays):
    start = data.draw(st.integers(0, len(text)))
    return text[:start] + data.draw(strays) + text[start + data.draw(st.integers(0, 40)) :]


@given(st.data())
def test_a_mangled_record_is_refused_with_a_reason_or_is_the_same_game(data):
    strays = st.binary(max_size=20) | st.sampled_from(TEXT.encode().split())
    try:
        reading = parse_record(spliced(data, TEXT.encode(), strays))
        validate(reading)
    except (UnreadableRecord, InvalidRecord):
        return
    assert reading.record._replace(seats=()) == SHORT._replace(seats=())


@given(st.data())
def test_a_mangled_position_is_refused_or_prints_as_it_reads(data):
    strays = st.text(max_size=6) | st.text("rgyb:, 0123456789²-", max_size=6)
    try:
        position = Position.parse(spliced(data, "r:3,g2,home,yard y:15,15,y4,yard r", strays))
    except ValueError:
        return
    assert Position.parse(str(position)) == position

"""The status line: what just happened, and what happens next.

Names stand between NAME_START and NAME_END, so that a page can keep them from a translator.
"""

from collections.abc import Iterable, Sequence
from typing import Final, cast

from ghana_ludo.engine import COLOURS, Colour, Game, Rules
from ghana_ludo.engine.board import COLOUR_NAMES, INDEX
from ghana_ludo.engine.moves import Kick
from ghana_ludo.engine.obstacles import Obstacle
from ghana_ludo.engine.steps import Departure
from ghana_ludo.protocol.events import Event
from ghana_ludo.protocol.players import NAME_END, NAME_START, isolated
from ghana_ludo.table.model import Cause, Table
from ghana_ludo.table.policy import MISSES_TO_FORFEIT, MOST_THROWS
from ghana_ludo.table.seats import Seat
from ghana_ludo.table.views.departure_words import DEPARTURES

KICK_NAMES: Final[dict[Kick, str]] = {
    "kick": "kick",
    "back-kick": "back kick",
    "side-kick": "side kick",
    "home-kick": "home kick",
    "double-kick": "double kick",
}
CANCELLED: Final[dict[Cause | None, str]] = {
    "idle": "Nobody touched this table for a week, so it was cancelled with no winner.",
    "deserted": "Everyone left this table, so it was cancelled with no winner.",
    "no_show": "A player didn’t arrive, so this match was cancelled.",
    "walkover": "This cup match was decided without a game.",
    "awarded": "The organiser decided this match.",
    "called_off": "This match was called off, so it counts for nobody.",
    "too_long": f"This game reached {MOST_THROWS:,} rolls, so it was cancelled with no winner.",
}
_NO_MOVE: Final = {
    "yard": "needs {entry} to come out",
    "exact": "needs the exact number to get home",
    "block": "a block is in the way",
    "raider": "two raiders can’t share a square",
    "sixes": "three sixes end the turn",
}
_PIECE_STUCK: Final[dict[Obstacle, str]] = {
    "yard": "That piece needs {entry} to come out.",
    "exact": "That piece needs the exact number to get home.",
    "block": "A block is in that piece’s way.",
    "raider": "Two of your pieces can’t share a square in another’s lane.",
    "home": "That piece is already home.",
}
_OUT_OF_TURNS: Final = {
    "": "Out of turns: the nearest to home wins.",
    "pieces": "Out of turns and level on steps: counting every piece, the nearest to home wins.",
    "start": "Out of turns and level on every piece: whoever started later wins.",
}
_PLAIN: Final = {
    "started": "{name} goes first.",
    "off": "{name} threw the die off the board, and loses the turn.",
    "passed": "{name} passed.",
    "skipped": "{name} ran out of time.",
    "paused": "{name} paused the game.",
    "resumed": "{name} resumed the game.",
}


def story(table: Table) -> str:
    """What just happened, and why a turn ended."""
    if table.ending.awarded_to:
        return f"The organiser awarded this match to {names(table, table.ending.awarded_to)}."
    if table.status == "cancelled":
        return CANCELLED[table.ending.cause]
    if table.clock.stop and table.clock.stop.late:
        return f"{names(table, table.clock.stop.colour)}’s time ran out."
    event = table.recent.game_event
    return event_words(table, event, table.face) if event else ""


def event_words(table: Table, event: Event, face: int) -> str:
    """Any event but a phrase. `face` is the roll that a move used, or 0 to leave it unsaid."""
    if (game := table.game) is None:
        return ""
    name = names(table, event.colour)
    match event.kind:
        case "rolled":
            why = _NO_MOVE.get(event.detail, "").format(entry=_entry(table.rules))
            return f"{name} rolled {event.face}: {why}." if why else f"{name} rolled {event.face}."
        case "moved":
            return f"{name} {deed(table, event, face)}."
        case "finished":
            return _finish(table, game, event.colour)
        case "left":
            goes_on = " The game goes on without them." if event.detail == "voted" else ""
            return f"{name} {_why_gone(event)}.{goes_on}"
        case "handed_over":
            both = "" if table.clock.stop else f" {name} has both colours."
            return f"{isolated(table.seat(event.colour).name)} {_why_gone(event)}.{both}"
    return _PLAIN[event.kind].format(name=name)


def prompt(table: Table, viewer: Seat | None) -> str:
    """Whose turn it is, or what the table waits for."""
    game, stop = table.game, table.clock.stop
    if table.ending.cause == "awarded":
        return (
            f"{names(table, table.ending.awarded_to)} wins!"
            if table.ending.awarded_to
            else "Match awarded"
        )
    if game is None or table.status == "cancelled":
        return ""
    if table.ended:
        return f"{_doing(table, game.leaders, 'win')}!"
    if stop and stop.offers_both_colours:
        mine = viewer and viewer.colour in stop.offered
        return "Play both colours?" if mine else f"Waiting for {names(table, stop.offered)}"
    if stop and not stop.late:
        return f"Paused by {names(table, stop.colour)}"
    mover = table.mover
    name = names(table, mover.colour)
    # Under partners, a player's name or yard doesn't always say whose pieces move.
    borrowed = game.mover != mover.colour or len(table.colours_of(mover)) > 1
    pieces = f" for {COLOUR_NAMES[game.mover]}" if borrowed else ""
    if viewer != mover or mover.autoplay:
        return f"Waiting for {name}" if stop else f"{name}’s turn{pieces}"
    if sum(seat.guest == mover.guest for seat in table.seats) > 1:
        return f"{name}, {_task(game)}{pieces}"
    return f"Your turn: {_task(game)}{pieces}"


def leader(table: Table) -> str:
    """Who would win if the turns ran out now."""
    game = table.game_in_play
    best, second, *_ = sorted(
        sum(map(game.steps_to_go, side)) for side in {game.side(it) for it in game.playing}
    )
    if game.winners:
        return ""
    if best == second:
        return "Neck and neck"
    # Two names would not fit beside the status line.
    if len(table.names(game.leaders)) > 1:
        return f"Side {side_letter(game.leaders[0])} leads"
    return _doing(table, game.leaders, "lead")


def decider(table: Table) -> str:
    """What decided a game that was not played to its end; empty for any other."""
    game = table.game
    if table.ending.awarded_to:
        return story(table)
    if game is None or not game.out_of_turns:
        return ""
    if game.finished and not game.rules.partners:
        return "Out of turns: the others are placed by their steps to go."
    runner_up = next(colour for colour in game.ranking if colour not in game.winners)
    return _OUT_OF_TURNS[game.tie_break(game.winners[0], runner_up)]


def side_letter(colour: Colour) -> str:
    return "AB"[INDEX[colour] % 2]


def warning(viewer: Seat | None) -> str:
    if viewer is None or viewer.away or not viewer.misses:
        return ""
    if viewer.misses == MISSES_TO_FORFEIT - 1:
        return "Last warning: run out of time once more and you lose your seat."
    return "You missed a turn. Three in a row lose your seat."


def why_stuck(obstacle: Obstacle, rules: Rules) -> str:
    """For a player who taps a piece that cannot move."""
    return _PIECE_STUCK[obstacle].format(entry=_entry(rules))


def names(table: Table, colours: Iterable[str]) -> str:
    """The players of these colours, each once, for a sentence."""
    return listed([isolated(name) for name in table.names(colours)])


def seat_names(table: Table, seats: Iterable[Seat]) -> str:
    """Those who sat in these seats, for a sentence."""
    return listed([isolated(table.own_name(seat)) for seat in seats])


def listed(names: Sequence[str]) -> str:
    return " and ".join(filter(None, (", ".join(names[:-1]), *names[-1:])))


def counted(count: int, thing: str) -> str:
    return f"{count} {thing}{'' if count == 1 else 's'}"


def plain(sentence: str) -> str:
    """Without the marks round its names."""
    return sentence.replace(NAME_START, "").replace(NAME_END, "")


def _why_gone(event: Event) -> str:
    return DEPARTURES[cast(Departure, event.detail)]


def _doing(table: Table, colours: Sequence[Colour], verb: str) -> str:
    """Like "Ama wins" and "Ama and Kofi win"."""
    return f"{names(table, colours)} {verb}{'s' if len(table.names(colours)) == 1 else ''}"


def _finish(table: Table, game: Game, colour: Colour) -> str:
    name = names(table, colour)
    if game.out_of_turns:
        return "The last turn has been played."
    if partner := game.partner(colour):
        if game.over and game.left:
            gone = [COLOUR_NAMES[it] for it in COLOURS if it not in (colour, partner)]
            return f"{gone[0].title()} and {gone[1]} have left."
        if game.over:
            return "Both colours are home!"
        return f"{COLOUR_NAMES[colour].title()} is home, and now moves {COLOUR_NAMES[partner]}."
    return (
        f"{name} is home!" if colour in game.finished else f"{name} is the last one at the table."
    )


def _task(game: Game) -> str:
    if game.moves:
        return f"play your {game.die}"
    return "roll again" if game.sixes else "roll"


def _entry(rules: Rules) -> str:
    return "a 6 or a 1" if rules.enter_on_one else "a 6"


def deed(table: Table, event: Event, face: int) -> str:
    deeds = [f"spared {names(table, event.spared)}"] if event.spared else []
    if event.kick:
        deeds.append(f"{KICK_NAMES[event.kick].replace(' ', '-')}ed {names(table, event.kicked)}")
    if deeds:
        return " and ".join(deeds)
    if event.detail.startswith("yard"):
        return "brought a piece out"
    if event.detail.endswith("home"):
        return "got a piece home"
    return f"moved {face}" if face else "moved"

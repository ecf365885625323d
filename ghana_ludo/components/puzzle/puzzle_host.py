"""Opens a puzzle, answers each try, and keeps the streak."""

from typing import Any, Final

import reflex as rx

from ghana_ludo.components.client.store import read, update, use, watch, write
from ghana_ludo.components.client.views import view_now
from ghana_ludo.components.puzzle.unpacking import puzzle_of
from ghana_ludo.protocol.store.board import ARROWS
from ghana_ludo.protocol.store.puzzle import PUZZLE, PUZZLE_PROGRESS
from ghana_ludo.protocol.store.table import COMMAND, SEATING, VIEW
from ghana_ludo.protocol.views import View
from ghana_ludo.reflex_adapter.expressions import (
    Expression,
    Math,
    document,
    dynamic,
    effect,
    function,
    let,
    listen,
    named,
    on_leaving,
    steps,
    when,
    window,
)

DAY_MS: Final = 86_400_000
#: In cells: an arrowhead's length, half its width, and how far short of a piece's middle it stops.
_HEAD, _BARB, _SHORT = 0.36, 0.32, 0.5

today: Final = Math.floor(named("Date").now().to(int) / DAY_MS).to(int)
_progress: Final = read(PUZZLE_PROGRESS)


def is_solved(attempt: Expression) -> Expression:
    return attempt.tried.includes(puzzle_of(attempt.day).answer)


def open_another() -> Expression:
    """They go back through earlier days, so that tomorrow's is not given away."""
    return let(
        (_progress.extra | today).to(int) - 1,
        lambda day: steps(
            update(PUZZLE_PROGRESS, extra=day),
            write(PUZZLE, {"day": day, "daily": False, "tried": []}),
        ),
    )


def puzzle_host() -> rx.Component:
    fresh = {"day": today, "daily": True, "tried": []}
    open_daily = steps(
        when(_progress.latest.day != today, update(PUZZLE_PROGRESS, latest=fresh)),
        write(PUZZLE, _progress.latest),
    )
    new_day = function(lambda: when(_progress.latest.day != today, open_daily))
    return rx.fragment(
        effect(open_daily, undo=listen(document, "visibilitychange", new_day)),
        effect(when(read(PUZZLE), let(puzzle_of(read(PUZZLE).day), _show)), on=[use(PUZZLE)]),
        # Later, so that whoever sent the command has finished before the view changes.
        effect(undo=watch(COMMAND, lambda sent: window.setTimeout(lambda: _answer(sent)))),
        on_leaving(write(PUZZLE, None), write(ARROWS, None)),
    )


def _answer(command: Expression) -> Expression:
    attempt = read(PUZZLE)
    option = named("Number")(command.move | puzzle_of(attempt.day).choices.length)
    streak = when(_progress.solved == attempt.day.to(int) - 1, _progress.streak, 0).to(int) + 1
    keep = steps(
        update(PUZZLE_PROGRESS, latest=attempt),
        when(is_solved(attempt), update(PUZZLE_PROGRESS, solved=attempt.day, streak=streak)),
    )
    tried = attempt.tried.filter(lambda it: it != option).concat(option)
    return when(
        attempt & (command.version == view_now.version) & ~is_solved(attempt),
        steps(update(PUZZLE, tried=tried), when(attempt.daily, keep)),
    )


def _show(puzzle: Expression) -> Expression:
    tried, solved = read(PUZZLE).tried, is_solved(read(PUZZLE))
    untried = puzzle.choices.filter(lambda _, index: ~tried.includes(index))
    blank: dict[str, Any] = {"story": "", "prompt": "", "leader": "", "bubbles": [], "events": []}
    view = View(
        version=(view_now.version | 0).to(int) + 1,
        status="playing",
        position=puzzle.position,
        throws=1,
        face=puzzle.face,
        task=when(solved, "", "move"),
        mine=when(solved, 0, 1),
        seconds=0,
        auto_seconds=0,
        turns_left=puzzle.turns_left,
        mover="r",
        slots=puzzle.slots,
        trail=None,
        choices=when(solved, [], untried),
        **blank,
    )
    marked = when(solved, [puzzle.rival, puzzle.answer], [tried.at(-1)])

    def arrow(option: Expression, index: Expression) -> Expression:
        route = puzzle.choices[option].route
        return when(route, {"kind": when(index, "better", "played"), "path": _arrow_path(route)})

    return steps(
        write(SEATING, puzzle.seating),
        write(VIEW, dynamic(list(view))),
        write(ARROWS, marked.map(arrow).filter(named("Boolean"))),
    )


def _arrow_path(route: Expression) -> Expression:
    """A route's points are the corners of cells, and an arrow's are their middles."""
    points = route.split(" ").map(
        lambda point: point.split(",").map(lambda part: named("Number")(part).to(float) + 0.5)
    )

    def path(line: Expression) -> Any:
        (x, y), (last_x, last_y) = (
            (line.at(n)[axis].to(float) for axis in (0, 1)) for n in (-1, -2)
        )
        length = Math.hypot(x - last_x, y - last_y).to(float)
        along, across = (x - last_x) / length, (y - last_y) / length

        def before_the_end(back: float, aside: float) -> str:
            return f"{x - along * back + across * aside},{y - across * back - along * aside}"

        tip = before_the_end(_SHORT, 0)
        left, right = (before_the_end(_SHORT + _HEAD, aside) for aside in (_BARB, -_BARB))
        return f"M{line.slice(0, -1).join(' ')} {tip}M{left} {tip} {right}"

    return let(points, path)

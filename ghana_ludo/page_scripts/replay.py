"""A finished game's replay and review, which browser Python hosts."""

from collections.abc import Callable
from typing import Final, cast

from ghana_ludo.page_scripts.app.pyodide_loader import download
from ghana_ludo.page_scripts.dom import (
    Blob,
    Event,
    HTMLInputElement,
    KeyboardEvent,
    MouseEvent,
    document,
)
from ghana_ludo.page_scripts.effects import listen, on_leaving
from ghana_ludo.page_scripts.elements import closest, focus
from ghana_ludo.page_scripts.router import go_to
from ghana_ludo.page_scripts.share.card import Card, CardRow
from ghana_ludo.page_scripts.store import read, reset, write
from ghana_ludo.page_scripts.table.result import names_at
from ghana_ludo.protocol.commands import Rematch, command_data
from ghana_ludo.protocol.review import Band, TurningPointView
from ghana_ludo.protocol.store.key import Key, Signal
from ghana_ludo.protocol.store.replay import (
    REPLAY,
    REPLAY_ORDER,
    REPLAY_SOURCE,
    REVIEW,
    REVIEW_WANTED,
    ReplayOrder,
    ReplaySource,
)
from ghana_ludo.protocol.views import SeatingView

#: Whether the review is showing, rather than the board.
REVIEWING: Final = Key[bool]("reviewing", False)
#: The text last pasted, which the form shows again if it is refused.
PASTED_RECORD: Final = Key[str]("pasted_record", "")
#: Whether the replayed table is on the server and has had no rematch yet.
_REMATCH_AWAITED: Final = Key[bool]("rematch_awaited", False)
_KEYS: Final[dict[str, ReplayOrder]] = {
    " ": {"do": "play"},
    "ArrowLeft": {"do": "back"},
    "ArrowRight": {"do": "next"},
}


def open_tab(fragment: str) -> None:
    write(REVIEWING, fragment.endswith("/review"))


def names_online(fragment: str, table: SeatingView | None) -> str:
    return names_at(table) if table and table["code"] == _code_in(fragment) else ""


def open_address(fragment: str, names: str) -> None:
    code = _code_in(fragment)
    open_source(ReplaySource(code=code, names=names) if code else None)


def open_source(source: ReplaySource | None) -> None:
    reset(REPLAY_ORDER)
    write(REPLAY_SOURCE, source)


def close_on_leaving() -> None:
    on_leaving(lambda: open_source(None))


def open_picked(change: Event) -> None:
    field = cast(HTMLInputElement, change.target)
    for file in cast(list[Blob], field.files):
        _open_file(file)
    # So that picking the same file again counts as a change.
    field.value = ""


def open_pasted(form: dict[str, str]) -> None:
    write(PASTED_RECORD, form["record"])
    _open_file(Blob.new([form["record"]]))


def go_to_frame(frame: float) -> None:
    write(REPLAY_ORDER, ReplayOrder(do="go", frame=round(frame)))


def follow_keyboard() -> None:
    def pressed(event: KeyboardEvent) -> None:
        taken = closest(event, "a, button" if event.key == " " else "input")
        if event.key in _KEYS and not (taken or event.ctrlKey or event.metaKey or event.altKey):
            event.preventDefault()
            write(REPLAY_ORDER, _KEYS[event.key] | {})

    listen(document, "keydown", pressed)


def want_review(wanted: bool) -> None:
    write(REVIEW_WANTED, Signal() if wanted else None)


def watch_moment(moment: TurningPointView) -> None:
    _watch(ReplayOrder(do="go", frame=moment["frame"], moment=moment))


def watch_from_chart(click: MouseEvent) -> None:
    chart, replay = closest(click, ".chances"), read(REPLAY)
    if chart and replay:
        box = chart.getBoundingClientRect()
        _watch(
            ReplayOrder(
                do="go", frame=round((click.clientX - box.left) / box.width * replay["last"])
            )
        )


def band_points(band: Band) -> str:
    return " ".join(f"{x:g},{y:g}" for x, y in band["corners"])


def review_card() -> Card:
    report = read(REVIEW)
    assert report
    rows = [
        CardRow(
            place=it["place"],
            colour=it["colour"],
            avatar=it["avatar"],
            name=it["name"],
            note=f"Luck: {it['luck']['title']} · Skill: {it['skill']['title']}",
        )
        for it in report["players"]
    ]
    title, about = report["headline"], report["about"]
    return Card(title=title, about=about, lines=[], rows=rows, bands=report["bands"])


def offers_rematch(table: SeatingView | None) -> bool:
    if table is None or table["next_code"] or not table["me"]:
        return False
    return any(it["rematch"] for it in table["seats"])


def agree_to_rematch(act: Callable[..., object]) -> None:
    act(command_data(Rematch()))


def follow_rematch(table: SeatingView | None) -> None:
    """Goes to a rematch that this player has agreed to, if it begins while the replay is open."""
    agreed = table and any(it["mine"] and it["rematch"] for it in table["seats"])
    if table and agreed and table["next_code"] and read(_REMATCH_AWAITED):
        go_to(f"/t/{table['next_code']}")
    write(_REMATCH_AWAITED, table is not None and not table["next_code"])


def _code_in(fragment: str) -> str:
    return fragment[1:].split("/")[0]


def _open_file(file: Blob) -> None:
    reset(REVIEWING)
    open_source(ReplaySource(file=file))
    download()


def _watch(order: ReplayOrder) -> None:
    reset(REVIEWING)
    write(REPLAY_ORDER, order)
    focus("replay-tab")

"""A table's result, the check of its dice, and the ways on from it."""

from typing import Literal

from ghana_ludo.page_scripts.app.pyodide_files import PYTHON_STAGE
from ghana_ludo.page_scripts.app.pyodide_loader import download, needs_download, progress
from ghana_ludo.page_scripts.connection import CONNECTED
from ghana_ludo.page_scripts.store import read, write
from ghana_ludo.page_scripts.table.dispatcher import ONLINE_TABLE, send
from ghana_ludo.page_scripts.table.views import my_seat, seating, view
from ghana_ludo.protocol.commands import Leave
from ghana_ludo.protocol.players import AVATARS
from ghana_ludo.protocol.store.replay import DICE_VERDICT, ENDED_TABLE, EndedTable
from ghana_ludo.protocol.views import Place, SeatingView


def winners() -> list[Place]:
    return [it for it in seating()["places"] if it["place"] == 1]


def is_my_win() -> bool:
    """Mine alone, on a screen that nobody shares."""
    return seating()["one_viewer"] and [it["colour"] for it in winners()] == [seating()["me"]]


def is_first_game() -> bool:
    return sum(it["wins"] for it in seating()["places"]) <= len(winners())


def main_action() -> Literal["cup", "ladder", "rematch", "opponent", "club", "home"]:
    table = seating()
    if table["cup"]:
        return "cup"
    if beaten_opponent():
        return "ladder"
    if table["can_rematch"] or table["next_code"] or my_seat()["rematch"]:
        return "rematch"
    if table["kind"] == "quick" and table["me"]:
        return "opponent"
    return "club" if table["club"] else "home"


def beaten_opponent() -> str:
    """The avatar of one of the twelve, if I have just beaten them."""
    others = [it for it in seating()["seats"] if not it["mine"]]
    won = any(it["colour"] == seating()["me"] for it in winners())
    alone = len(seating()["seats"]) == 2 and len(others) == 1
    return others[0]["computer"] if won and alone and others[0]["computer"] in AVATARS else ""


def replay_address() -> str:
    """With the table in its address, the server counts a player in the replay as still here."""
    code = seating()["code"]
    return f"/replay?table={code}#{code}" if read(ONLINE_TABLE) else f"/replay#{code}"


def decline_rematch() -> None:
    if read(ONLINE_TABLE) and read(CONNECTED):
        send(Leave())


def names_at(table: SeatingView) -> str:
    """A text that changes when a player at a finished table deletes their name."""
    names = [it["name"] for it in table["seats"]] + [it["name"] for it in table["places"]]
    return ",".join(names)


def announce_ending(code: str, throws: int, names: str) -> None:
    table = seating()
    kind, me, commitment = table["kind"], table["me"], table["commitment"]
    ended = EndedTable(
        code=code, kind=kind, me=me, commitment=commitment, throws=throws, names=names
    )
    write(ENDED_TABLE, ended)


def dice_level() -> Literal["unchecked", "working", "fair", "partly", "alarm", "failed"]:
    verdict = read(DICE_VERDICT)
    return verdict["level"] if verdict else "unchecked" if needs_download() else "working"


def dice_words() -> str:
    verdict, throws = read(DICE_VERDICT), view().throws
    if verdict:
        return verdict["text"]
    if needs_download():
        rolls = "the one roll was" if throws == 1 else f"all {throws} rolls were"
        return f"This phone can check that {rolls} fair."
    ready = read(PYTHON_STAGE) == "ready"
    return "Checking the dice…" if ready else f"Getting the dice check: {progress()}"


def check_dice() -> None:
    download()
    write(ENDED_TABLE, read(ENDED_TABLE))


def retry_dice_check(connected: bool) -> None:
    if connected and dice_level() == "failed":
        write(ENDED_TABLE, read(ENDED_TABLE))

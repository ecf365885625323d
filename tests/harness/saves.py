"""Games on one device, saved at a chosen moment."""

from ghana_ludo.browser.local_game.saves import new_save, read_save, save_text
from ghana_ludo.engine import COLOURS, LEVELS, Game, Position
from ghana_ludo.protocol.commands import Play, Roll
from ghana_ludo.table.create import device_table
from ghana_ludo.table.model import REFEREE, THIS_DEVICE
from ghana_ludo.table.referee import act, turns
from ghana_ludo.table.referee.deadlines import due_command
from tests.harness.table_driver import CODE, NOON, SEATS, SECRET

KEY = f"ludo.game.{CODE}"


def saved(position, die=None, who=("person",) * 4, code=CODE, now=NOON):
    """Ama is red, Kofi yellow, Efua green and Yaw blue, if the position has them."""
    players = [
        {"colour": colour, "name": name.title(), "avatar": name, "who": each}
        for (name, colour), each in zip(SEATS.items(), who, strict=True)
        if f"{colour}:" in position
    ]
    table = device_table(code, SECRET, LEVELS["hard"], players, now)
    game = Game(Position.parse(position), table.rules)
    table = table._replace(game=game.roll(die) if die else game, face=die or 0)
    return new_save(table.with_clock(auto_action_at=None), players)


def finished(winner="r", who=("person", "regular"), colours="ry", code=CODE, now=NOON):
    """A game that this colour has just won, with one move for its steps."""
    pieces = {
        it: f"{it}5,home,home,home" if it == winner else "yard,yard,yard,yard" for it in colours
    }
    position = " ".join(f"{it}:{pieces[it]}" for it in COLOURS if it in pieces)
    save = saved(f"{position} {winner}", 1, (*who, *["person"] * (4 - len(who))), code, now)
    return save.advanced(turns.play(save.table, Play(0, f"{winner}5>home"), now))


def step(save):
    """Whoever's turn it is rolls, or plays the last of their moves."""
    table = save.table
    if table.mover.computer:
        return save.advanced(act(table, REFEREE, due_command(table, 1e12, [THIS_DEVICE]), 0))
    moves = table.game.moves
    roll = Roll(table.version, 0, 35, f"{table.version:016x}", auto=False)
    command = Play(table.version, str(moves[-1])) if moves else roll
    return save.advanced(act(table, THIS_DEVICE, command, 0))


def storage_with(*saves):
    return {save.key: save_text(save) for save in saves}


def save_on(phone, key=KEY):
    return read_save(phone.recall(key))

"""Games on one device, saved at a chosen moment."""

from ghana_ludo.browser.saves import Save, read_save, save_text
from ghana_ludo.engine import LEVELS, Game, Position
from ghana_ludo.table.opening import device_table
from tests.harness.sitting import CODE, NOON, SECRET

KEY = f"ludo.game.{CODE}"


def saved(position, die=None, who=("person", "person"), code=CODE, now=NOON):
    """Ama is red, and Kofi yellow."""
    players = [
        {"colour": colour, "name": name.title(), "avatar": name, "who": each}
        for colour, name, each in zip("ry", ("ama", "kofi"), who, strict=True)
    ]
    table = device_table(code, SECRET, LEVELS["hard"], players, now)
    game = Game(Position.parse(position), table.rules)
    return Save(table._replace(game=game.roll(die) if die else game, face=die or 0, beat=None))


def storage_with(*saves):
    return {save.key: save_text(save) for save in saves}


def save_on(phone, key=KEY):
    return read_save(phone.recall(key))

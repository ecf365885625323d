"""Games on one device, saved at a chosen moment."""

from ghana_ludo.browser.local_game.saves import Save, read_save, save_text
from ghana_ludo.engine import LEVELS, Game, Position
from ghana_ludo.table.create import device_table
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
    return Save(
        table._replace(game=game.roll(die) if die else game, face=die or 0).with_clock(
            auto_action_at=None
        )
    )


def storage_with(*saves):
    return {save.key: save_text(save) for save in saves}


def save_on(phone, key=KEY):
    return read_save(phone.recall(key))

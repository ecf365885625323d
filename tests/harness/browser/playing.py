"""Playing at an online table through its screens, with dice that a test chooses.

Nothing is rigged. The test knows the server's secret, so it can work out which value gives a
face, and leave that where the browser keeps the values of throws that it has already sent.
"""

import json
import random
from itertools import count

from playwright.sync_api import expect

from ghana_ludo.engine import Rules
from ghana_ludo.engine.steps import Step
from ghana_ludo.protocol.commands import GENTLE
from ghana_ludo.records.validate import after_step

#: High faces make a short game.
_FACES = (1, 2, 3, 4, 5, 5, 5, 6, 6, 6)
#: A step takes a browser far longer than the engine, so the shortest of so many games is played.
_PLANS = 60


def set_table(host):
    host.open("/")["new-friends"].click()
    expect(host["invite-link"]).to_contain_text("/t/")
    return host["invite-link"].inner_text()


def sit(friend, link, name=None):
    friend.open(link)
    if name:
        friend["name"].fill(name)
    friend["take-seat"].click()
    expect(friend["invite-link"]).to_be_visible()
    return friend


def set_rules(phone, *options):
    with phone.sheet("house-rules") as sheet:
        sheet.get_by_text("More rules").click()
        phone.choose(*options)


def join_by_code(phone, text):
    """From the home page."""
    phone["more"].click()
    phone.page.get_by_role("textbox").fill(text)
    phone.button("Join").click()


def set_camera(phone, camera):
    phone["menu"].click()
    with phone.sheet("settings") as sheet:
        sheet.get_by_label(camera).check()


def go_home(phone):
    phone["menu"].click()
    phone.page.get_by_role("link", name="Home").click()


def is_online(phone):
    """Waits until the home page has been greeted by the server."""
    expect(phone.page.locator(".join button")).to_be_enabled()
    return phone


def code_on(phone):
    return phone.page.url.rpartition("/t/")[2]


def will_roll(phone, server, face, power=GENTLE):
    """A face of None is a die off the board."""
    table = server.table(code_on(phone))
    value = value_for(table, face, power)
    key = f"ludo.dice.{table.code}"
    blank = {"commitment": table.dice.commitment, "values": {}, "strengths": {}, "faces": {}}
    kept = json.loads(phone.recall(key) or "null") or blank
    kept["values"][str(table.dice.throws + 1)] = value
    phone.remember(key, json.dumps(kept))


def roll(phone, server, face):
    will_roll(phone, server, face)
    phone.act(phone["roll"].click)


def play_one_step(phone):
    """Of a game on this device. The page's clock must be installed."""
    if phone["move"].count():
        phone.act(phone["move"].last.click)
    elif phone["roll"].is_enabled():
        phone.act(phone["roll"].click)
    else:
        phone.page.clock.fast_forward(3000)


def play_the_computer(phone):
    while phone.read("status") == "playing":
        play_one_step(phone)


def tap(phone, move):
    (phone.move(move) if move else phone["roll"]).click()


def planned(game, rng):
    """The faces and moves of one way to the end."""
    steps = []
    while not game.over:
        if game.moves:
            steps.append(max(game.moves, key=lambda it: game.position.ground(it) + 9 * it.kick))
            game = game.play(steps[-1])
        else:
            steps.append(rng.choice(_FACES))
            game = game.roll(steps[-1])
    return steps


def play_to_the_end(server, phones, seed, do=tap):
    """`phones` go by colour, with lone moves switched off. `do(phone, move)` rolls if the move is
    None. After each step all screens must show what the engine makes of it. Gives the last Game."""
    rng = random.Random(seed)
    table = server.table(code_on(next(iter(phones.values()))))
    game = table.game
    shortest = min((planned(game, rng) for _ in range(_PLANS)), key=len)
    for version, step in enumerate(shortest, start=table.version + 1):
        phone = phones[game.position.turn]
        if game.moves:
            expect(phone["move"]).to_have_count(len(game.moves))
            game, notation = game.play(step), str(step)
        else:
            will_roll(phone, server, step)
            game, notation = game.roll(step), None
        do(phone, notation)
        shown = f'[data-version="{version}"][data-position="{game.position}"]'
        for screen in phones.values():
            expect(screen.page.locator(shown)).to_be_attached()
    return game


def won_with_a_kick(server, guests):
    """A finished Table, not yet stored: the first guest back-kicked the second, and went home."""
    position = "r:2,r5,yard,yard y:48,yard,yard,yard r"
    table = server.game(guests, Rules(back_kick=True, pieces_to_win=1), position)
    for face, move in (6, "2<48x"), (1, "r5>home"):
        value = value_for(table, face, GENTLE)
        table = after_step(table, Step("r", "rolls", power=GENTLE, value=value))
        table = after_step(table, Step("r", "moves", move))
    return table


def value_for(table, face, power):
    values = (f"{number:016x}" for number in count())
    return next(value for value in values if table.dice.throw(value, power)[1] == face)

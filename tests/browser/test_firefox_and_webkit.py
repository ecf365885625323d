"""The main job in the other two browser engines. A test is skipped if its browser is missing."""

import json
import random
from urllib.parse import urlsplit

import pytest
from PIL import Image

from ghana_ludo.cups.model import Entrant
from ghana_ludo.page_scripts.app.pyodide_files import PYTHON_STAGE
from ghana_ludo.page_scripts.dom import document, globalThis
from ghana_ludo.page_scripts.practice.puzzles import ATTEMPT
from ghana_ludo.page_scripts.sound import AUDIO
from ghana_ludo.page_scripts.store import HYDRATED
from ghana_ludo.page_scripts.workers.snapshot import SNAPSHOT_CACHE
from ghana_ludo.protocol.commands import Arrive
from ghana_ludo.protocol.players import isolated
from ghana_ludo.puzzles.reasons import reason
from ghana_ludo.server.cups import cup_store
from tests.harness.browser.groups import stored
from tests.harness.browser.in_page import from_store, snapshot_bytes
from tests.harness.browser.other_browsers import (
    PROGRAMS,
    missing_programs,
    other_host,
    site_that_records_errors,
    started,
)
from tests.harness.browser.playing import planned, will_roll, won_with_a_kick
from tests.harness.puzzles import puzzle_on
from tests.harness.saves import KEY, saved, storage_with
from tests.harness.server import Server

CHOOSES = json.dumps({"auto": False, "speed": "fast"})


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("server")
    with Server(folder, site=site_that_records_errors(folder / "site")) as server:
        yield server
    assert server.errors() == []


@pytest.fixture(params=PROGRAMS)
def window(request, tmp_path):
    """Opens a window on a host, for a player who chooses every move."""
    if missing := missing_programs(request.param):
        pytest.skip(f"{request.param} needs {' and '.join(missing)}")
    with started(request.param, tmp_path) as browser:
        windows = []

        def open_window(url):
            windows.append(browser.window(url).open("/rules"))
            windows[-1].wait(lambda: windows[-1].value_of(from_store, HYDRATED), "the page's code")
            windows[-1].remember("ludo.settings", CHOOSES)
            return windows[-1]

        yield open_window
        # One error is made on purpose, to show that errors are seen.
        windows[0].value_of(lambda: globalThis.console.error("probe"))
        windows[0].wait(windows[0].errors, "the probe")
        assert [error for each in windows for error in each.errors()] == ["probe"]


def move(notation):
    return f'[data-testid=move][data-move="{notation}"]'


@pytest.mark.slow
def test_friends_play_a_whole_game_on_the_full_table_from_the_invite_link(server, window):
    host, friend = window(server.url), window(other_host(server.url))
    link = host.open("/").click("new-friends").text("invite-link")
    code = link.rpartition("/t/")[2]
    host.click("house-rules").click_text("More rules").click_text("1").click_text("Done")
    host.wait(lambda: server.table(code).rules.pieces_to_win == 1, "the rule")
    friend.open(link).click("take-seat").text("invite-link")
    # Python never starts during my own turn, so the first to play must have it already.
    for player in (host, friend):
        player.wait(lambda it=player: it.value_of(from_store, PYTHON_STAGE) == "ready", "Python")
    host.click("start")
    for player in (host, friend):
        player.shows(status="playing", renderer="canvas")

    table, rng = server.table(code), random.Random(1)
    game, players = table.game, {"r": host, "y": friend}
    steps = min((planned(game, rng) for _ in range(200)), key=len)
    for number, step in enumerate(steps, start=1):
        player = players[game.position.turn]
        if game.moves:
            game = game.play(step)
            player.click(move(step))
        else:
            will_roll(player, server, step)
            game = game.roll(step)
            player.click("roll")
        for screen in (host, friend):
            screen.shows(version=table.version + number, position=game.position)
        if number == len(steps) // 2:
            friend.reload().shows(position=game.position)

    for player in (host, friend):
        player.shows(status="finished", renderer="canvas")
        player.text("[data-testid=dice-check][data-level=fair]")
    won, lost = (host, friend) if game.winner == "r" else (friend, host)
    assert "You win!" in won.text("result")
    assert f"{table.seat(game.winner).name} wins!" in lost.text("result")
    friend.click("open-review").text("review")
    friend.click("share").wait(lambda: friend.all("card"), "the review's picture")


@pytest.mark.slow
def test_a_win_in_light_mode_is_drawn_and_offered_with_a_link(server, window):
    ama = window(server.url)
    ama.remember("ludo.settings", json.dumps({"light": True}))
    guests = [server.guest("Ama"), server.guest("Kofi")]
    code = server.put(won_with_a_kick(server, guests)).code
    ama.open(f"/t/{code}").click("share").wait(lambda: ama.all("card"), "the picture")
    assert f"{isolated('Ama')} wins! Play me at Ghana Ludo: http" in ama.text("share-message")

    def width():
        return document.querySelector("[data-testid=card]").naturalWidth

    ama.wait(lambda: ama.value_of(width) == 1080, "its pixels")


@pytest.mark.slow
def test_a_puzzle_is_solved_and_explained(server, window):
    ama = window(server.url).open("/puzzle")
    ama.text("story")
    puzzle = puzzle_on(ama.value_of(from_store, ATTEMPT)["day"])
    ama.click(move(puzzle.answer))
    assert reason(puzzle) in ama.text("reason")
    assert ama.reload().text("streak").startswith("1")


@pytest.mark.slow
def test_a_device_game_is_tilted_reloaded_and_played(server, window):
    ama = window(server.url)
    ama.remember(KEY, storage_with(saved("r:3,20,yard,yard y:30,yard,yard,yard r", 4))[KEY])
    ama.open("/play").click("continue").shows(renderer="canvas")
    ama.click("menu").click("settings").click_text("Tilted 3D").shows(camera="tilted")
    ama.reload().shows(renderer="canvas", camera="tilted")
    ama.click(move("20>24")).shows(position="r:3,24,yard,yard y:30,yard,yard,yard y")
    version = ama.read("version")
    ama.click("roll").wait(lambda: ama.read("version") != version, "the roll")
    # Firefox runs no audio on a machine without a sound card.
    if ama.driver.name != "firefox":

        def states():
            return [it.state for it in from_store(AUDIO)]

        ama.wait(lambda: ama.value_of(states) == ["running"], "the audio")


@pytest.mark.slow
def test_a_repeat_visit_starts_python_from_a_snapshot(server, window):
    ama = window(server.url).open("/")
    ama.text("ready-offline")

    async def stored():
        return len(await (await globalThis.caches.open(SNAPSHOT_CACHE)).keys())

    ama.wait(lambda: ama.value_of(stored), "a snapshot")
    ama.open("/play").click("start").shows(status="playing", renderer="canvas")
    assert ama.value_of(snapshot_bytes)


@pytest.mark.slow
def test_each_piece_is_drawn_where_it_can_be_touched(server, window, tmp_path):
    """A browser can lay a 3D scene out rightly and yet draw it elsewhere, so this reads pixels."""
    ama = window(server.url)
    ama.remember("ludo.settings", json.dumps({"camera": "tilted"}))
    ama.remember(KEY, storage_with(saved("r:8,17,31,41 y:yard,yard,yard,yard y"))[KEY])
    ama.open("/play").click("continue").shows(renderer="canvas")

    def outlines():
        found = document.querySelectorAll(".piece.of-r .outline")
        return [it.getBoundingClientRect().toJSON() for it in found]

    def red_pieces():
        ama.screenshot(tmp_path / "board.png")
        screen = Image.open(tmp_path / "board.png").convert("RGB")
        boxes = ama.value_of(outlines)
        crops = [screen.crop((it["left"], it["top"], it["right"], it["bottom"])) for it in boxes]
        return [any(r > 170 and g < 70 for _, (r, g, _) in it.getcolors(9999)) for it in crops]

    ama.wait(lambda: red_pieces() == [True] * 4, "red pieces on their squares")


@pytest.mark.slow
def test_a_players_link_brings_a_cup_whose_projector_shows_a_game(server, window):
    ama = window(server.url)
    link = ama.open("/new?what=cup").text("invite-link")
    own = urlsplit(ama.open("/keep").text("player-link"))
    wall = window(other_host(server.url)).open(f"{own.path}#{own.fragment}")
    wall.click("confirm").wait(lambda: wall.all("line"), "her cup")
    guests = [server.guest(name) for name in ("Kofi", "Efua", "Yaw", "Adzo")]
    cup = stored(server, link)
    with server.transaction() as connection:
        entrants = tuple(Entrant(it.id, f"{n:016x}") for n, it in enumerate(guests))
        changed = cup._replace(entrants=entrants, starts=server.now() + 7200)
        cup_store.save(connection, cup, changed, server.now())
    assert "Starts" in wall.open(f"/cup/{cup.code}").text("when")
    wall.click("start").click("confirm").wait(lambda: wall.all("match"), "the draw")
    match = stored(server, link).rounds[0][0]
    for number in match.seated:
        server.apply(match.code, guests[number], Arrive())
    wall.open(f"/cup/{cup.code}?projector").shows(status="playing")
    assert "Called now" in wall.text("called")

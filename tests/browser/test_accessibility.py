"""Keyboards, screen readers, reduced motion, small screens and old browsers."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from ghana_ludo.engine import LEVELS, Rules
from ghana_ludo.engine.board import SQUARE_NAMES
from ghana_ludo.page_scripts.board.spoken import square_words
from ghana_ludo.table.views.status_line import plain
from tests.harness.browser.looking import text_under
from tests.harness.browser.phone import until
from tests.harness.browser.playing import code_on, play_to_the_end, roll
from tests.harness.browser.touch import Hand, animations_begun
from tests.harness.browser.tour import tour


def test_no_screen_has_a_serious_fault_or_is_wider_than_the_phone_or_has_tiny_text(server, phone):
    axe, faults, seen = Axe(), [], 0
    for name, screen in tour(server, phone, reduced_motion="reduce"):
        seen += 1
        faults += [
            (name, fault["id"], [node["html"][:150] for node in fault["nodes"]])
            for fault in axe.run(screen.page).response["violations"]
            if fault["impact"] in ("serious", "critical")
        ]
        if screen.devtools.send("Page.getLayoutMetrics")["cssContentSize"]["width"] > 360:
            faults.append((name, "too wide"))
        faults += [(name, "small text", words) for words in text_under(screen, 12)]
    assert (faults, seen) == ([], 42)


def tab_to(phone, control):
    expect(control).to_be_enabled()
    for _ in range(60):
        phone.page.keyboard.press("Tab")
        if control.and_(phone.page.locator(":focus")).count():
            return phone.page.keyboard.press("Enter")
    raise AssertionError("the keyboard never reaches it")


@pytest.mark.slow
def test_a_whole_game_is_played_by_keyboard_alone(server, phone):
    options = {"light": True, "size": (1280, 800), "settings": {"auto": False}}
    host, friend = phone(**options).open("/"), phone(**options)
    tab_to(host, host["new-friends"])
    tab_to(friend.open(host["invite-link"].inner_text()), friend["take-seat"])
    tab_to(host, host["house-rules"])
    tab_to(host, host.page.locator("summary", has_text="More rules"))
    host.page.keyboard.press("Tab")
    for pieces in (3, 2, 1):
        host.page.keyboard.press("ArrowLeft")
        expect(friend["summary"]).to_contain_text(f"{pieces} home to win")
    host.page.keyboard.press("Escape")
    tab_to(host, host["start"])
    friend.shows(status="playing")

    def press(player, move):
        expect(player.move(move) if move else player["roll"]).to_be_enabled()
        if not move:
            return player.page.keyboard.press("Space")
        number = player.move(move).get_attribute("data-number")
        ways = [
            way for way in player.moves() if player.move(way).get_attribute("data-number") == number
        ]
        for _ in range(ways.index(move) + 1):
            player.page.keyboard.press(number)
        if len(ways) > 1:
            player.page.keyboard.press("Enter")

    play_to_the_end(server, {"r": host, "y": friend}, seed=3, do=press)
    for player in (host, friend):
        tab_to(player, player["rematch"])
    host.shows(status="playing")


def two_players(server, phone, **options):
    guests = [server.guest("Ama"), server.guest("Kofi")]
    table = server.put(server.game(guests, LEVELS["hard"].with_length("short")))
    options |= {"light": True, "settings": {"auto": False}}
    players = [phone(guest, **options).open(f"/t/{table.code}") for guest in guests]
    return {colour: it.shows(status="playing") for colour, it in zip("ry", players, strict=True)}


@pytest.mark.slow
def test_a_whole_game_is_played_on_a_television_with_arrows_and_enter(server, phone):
    players = two_players(server, phone, size=(1920, 1080))

    def press(player, move):
        wanted = player.move(move) if move else player["roll"]
        expect(wanted).to_be_enabled()
        for _ in range(player.moves().index(move) + 1 if move else 0):
            player.page.keyboard.press("ArrowDown")
        expect(wanted).to_be_focused()
        player.page.keyboard.press("Enter")

    play_to_the_end(server, players, seed=4, do=press)
    for player in players.values():
        expect(player["rematch"]).to_be_visible()
        assert text_under(player, 24) == []
        while not player["rematch"].and_(player.page.locator(":focus")).count():
            player.page.keyboard.press("ArrowRight")
        player.page.keyboard.press("Enter")
    players["r"].shows(status="playing")


def heard(phone, role):
    """The names that the browser gives a screen reader for the enabled things of a role."""
    nodes = phone.devtools.send("Accessibility.getFullAXTree")["nodes"]
    return [
        plain(node["name"]["value"])
        for node in nodes
        if not node["ignored"]
        and node["role"]["value"] == role
        and not any(it["name"] == "disabled" for it in node["properties"])
    ]


@pytest.mark.slow
def test_a_whole_game_is_played_from_the_accessibility_tree_alone(server, phone):
    """Only the dice are steered: each step is found, and checked, by what is said of it."""
    players, said = two_players(server, phone), set()

    def choose(player, move):
        game = server.table(code_on(player)).game
        if not move:
            until(player, lambda: "Roll" in heard(player, "button"))
            return player.page.get_by_role("button", name="Roll", exact=True).press("Enter")
        move = game.move_named(move)
        start, end = (square_words(SQUARE_NAMES[it]) for it in (move.origin, move.end))
        kicks = bool(move.kicked_squares)

        def fits(name):
            label, _, way = name.partition(". Piece")
            same_kick = ("kick" in label.lower(), "Spare" in label) == (
                kicks,
                bool(game.spared(move)),
            )
            return same_kick and re.search(f"from {start} to (.* to )?{end}[,.]", way)

        (name,) = filter(fits, heard(player, "button"))
        assert end == "home" or re.search(r"\d+ from home\. (It can then be|Nobody can) kick", name)
        if kicks:
            assert ("Kofi" if game.mover == "r" else "Ama") in name
        said.add(name)
        moves = player.page.get_by_role("group", name="Your moves").get_by_role("button")
        offered = [it for it in heard(player, "button") if ". Piece" in it]
        moves.nth(offered.index(name)).press("Enter")

    winner = play_to_the_end(server, players, seed=5, do=choose).winner
    assert len(said) > 10
    for player in players.values():
        expect(player.page.get_by_role("log")).to_contain_text(
            f"{'Ama' if winner == 'r' else 'Kofi'} wins!"
        )


def test_each_roll_move_and_phrase_is_announced_once_and_one_control_reads_the_board(
    server, seated
):
    ama, kofi = seated("r:3,yard,yard,yard y:7,30,30,home r")
    news = kofi.page.get_by_role("log").locator("p")
    roll(ama, server, 4)
    expect(news.last).to_have_text("Ama rolled 4.")
    ama.move("3>7x").click()
    ama["talk"].click()
    ama.page.get_by_role("button", name="Kosɛ sorry").click()
    expect(news.last).to_have_text("Ama says Kosɛ")
    kofi.button("Read the board").press("Enter")
    expect(news).to_have_count(5)
    assert news.all_text_contents()[1:] == [
        "Ama rolled 4.",
        "Ama kicked Kofi. From square 3 to square 7. Your turn: roll",
        "Ama says Kosɛ",
        "Ama, red, which starts on square 0: one on square 7, 49 from home; 3 in the yard. "
        "Kofi, yellow, which starts on square 26: a block on square 30, 52 from home; 1 home; "
        "1 in the yard. Your turn: roll",
    ]
    expect(kofi.page.locator(".game :is([aria-live], [role=status])")).to_have_count(0)


def test_with_reduced_motion_a_throw_is_not_animated(server, phone):
    guests = [server.guest("Ama"), server.guest("Kofi")]
    table = server.put(server.game(guests, Rules(), "r:3,20,yard,yard y:30,yard,yard,yard r"))
    watcher = phone(reduced_motion="reduce").open(f"/t/{table.code}").shows(renderer="canvas")
    Hand(watcher).sees(moving="no")
    begun = animations_begun(watcher)
    roll(phone(guests[0], light=True).open(f"/t/{table.code}"), server, 4)
    Hand(watcher).sees(face="4", moving="no")
    assert begun == []


def test_a_browser_that_is_too_old_is_told_so(phone):
    def without_support(route):
        styles = route.fetch().text().replace("@supports (container-type", "@supports (unknown")
        route.fulfill(body=styles, content_type="text/css")

    old = phone(light=True)
    warning = old.open("/").page.get_by_text("too old for Ghana Ludo")
    expect(warning).to_be_hidden()
    old.context.route("**/*.css", without_support)
    old.open("/")
    expect(warning).to_be_visible()

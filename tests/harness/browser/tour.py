"""Every screen, one after another."""

from playwright.sync_api import expect

from tests.harness.browser.playing import go_home, is_online, roll, set_camera
from tests.harness.browser.touch import Hand
from tests.records.games import played

MID_GAME = "r:3,20,20,yard g:15,28,g4,yard y:7,33,home,yard b:45,b2,yard,yard r"
WON_WITH_ONE = "r:r5,home,home,home g:15,g4,yard,yard y:7,33,home,yard b:45,b2,yard,yard r"


def tour(server, phone, **options):
    """Yields each screen's name, with a phone that shows it. `phone` makes phones."""
    guests = [server.guest(name) for name in ("Ama", "Kofi", "Efua", "Yaw")]
    ama = phone(guests[0], light=True, **options)
    page = ama.page

    def closed():
        page.keyboard.press("Escape")

    yield "home", is_online(ama.open("/"))
    with ama.sheet("more"):
        yield "more", ama
    ama["new-friends"].click()
    link = ama["invite-link"].inner_text()
    expect(ama["settings"]).to_be_visible()
    yield "invite", ama
    for name, opener in ("my-seat", "r"), ("house-rules", "house-rules"), ("code", "more-invites"):
        with ama.sheet(opener):
            yield name, ama
    friend = phone(light=True, **options).open(link)
    expect(friend["take-seat"]).to_be_visible()
    yield "take-seat", friend
    expect(ama.open("/quick")["appearance"]).to_be_visible()
    yield "quick", ama
    ama["quick-hard"].click()
    expect(ama["waiting"]).to_be_attached()
    yield "queue", ama

    playing, won = (server.game(guests, "hard", at) for at in (MID_GAME, WON_WITH_ONE))
    server.put(playing)
    roll(ama.open(f"/t/{playing.code}"), server, 4)
    yield "light", ama
    ama["talk"].click()
    yield "talk", ama
    ama["players"].click()
    yield "players", ama
    closed()
    ama["menu"].click()
    yield "menu", ama
    with ama.sheet("settings"):
        yield "settings", ama
    ama["menu"].click()
    ama.button("Rules").click()
    yield "table-rules", ama
    roll(ama.open(f"/t/{server.put(won).code}"), server, 1)
    expect(ama["result"]).to_be_visible()
    yield "result", ama
    expect(ama.open("/games")["wins"]).to_be_visible()
    yield "games", ama
    server.played([guests[0], server.guest("Kwame")])
    expect(ama.open("/")["play-again"]).to_be_visible()
    yield "returning", ama
    plain = {name: f"/{name}" for name in ("rules", "ladder", "groups", "privacy", "missing")}
    own = ama.open("/keep")["player-link"].inner_text()
    yield "keep", ama
    expect(friend.open(own)["confirm"]).to_be_visible()
    yield "player-link", friend
    for name, path in plain.items():
        expect(ama.open(path).page.get_by_role("heading").first).to_be_visible()
        yield name, ama
    for name in "learn", "puzzle":
        expect(ama.open(f"/{name}").page.get_by_role("button").first).to_be_visible()
        yield name, ama
    yield from _groups(ama, [phone(guest, light=True, **options) for guest in guests[1:]])

    for guest in guests[1:]:
        phone(guest, light=True).open(f"/t/{playing.code}").shows(status="playing")
    full = phone(guests[0], **options).open("/play")
    expect(full["start"]).to_be_enabled()
    yield "set-up", full
    with full.sheet("y"):
        yield "seat", full
    full["start"].click()
    go_home(full.shows(renderer="canvas"))
    full.page.locator(f'a[href="/t/{playing.code}"]').click()
    Hand(full.shows(position=MID_GAME, renderer="canvas")).sees(moving="no")
    yield "game", full
    set_camera(full, "Tilted 3D")
    # Takes the focus ring off the menu's button.
    full["prompt"].click()
    Hand(full).sees(moving="no")
    yield "tilted", full
    go_home(full)
    full["more"].click()
    full.page.get_by_role("link", name="My games").click()
    full.page.get_by_role("link", name="Open a saved record").click()
    expect(full["record-file"]).to_be_enabled()
    yield "open-record", full
    full["record-file"].set_input_files(record_file(played(8, ("person", "beginner"))))
    for _ in range(3):
        full["replay-next-kick"].click()
    Hand(full).sees(moving="no")
    yield "replay", full
    full.button("Review").click()
    expect(full["share"]).to_be_attached()
    yield "review", full


def _groups(founder, friends):
    links = {}
    for what in "club", "cup":
        link = links[what] = founder.open(f"/new?what={what}")["invite-link"].inner_text()
        for friend in friends:
            expect(friend.open(link)["take-seat"]).to_be_enabled()
            if friend is friends[0]:
                yield f"join-{what}", friend
            friend["take-seat"].click()
            expect(friend["invite-link"]).to_be_visible()
            friend.open("/rules")
        yield what, founder
    founder["add-names"].click()
    founder["names"].fill("1. Esi Owusu\n2. Nana Yaw")
    yield "names", founder
    founder["save-names"].click()
    expect(founder["start"]).to_have_text("Start with 5 players")
    founder["start"].click()
    yield "start-cup", founder
    founder["confirm"].click()
    expect(founder["bracket"]).to_be_visible()
    yield "bracket", founder

    founder.open(links["club"])["new-league"].click()
    expect(founder["invite-link"]).to_contain_text("/cup/")
    league = founder["invite-link"].inner_text()
    for one in founder, *friends:
        one.open(league)["take-seat"].click()
        expect(one["take-seat"]).to_have_count(0)
    founder["start"].click()
    founder["confirm"].click()
    founder["set-slow"].first.click()
    expect(founder["fixture"].first).to_contain_text("when they come")
    yield "league", founder


def record_file(record):
    return {"name": "ludo.txt", "mimeType": "text/plain", "buffer": str(record).encode()}

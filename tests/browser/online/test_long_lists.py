"""Years of games, rivals and honours, a page at a time; and a club's page that misses a change."""

import pytest
from playwright.sync_api import expect

from ghana_ludo.server.clubs import honours, membership, standings
from ghana_ludo.server.db.paging import PAGE_SIZE
from tests.harness.browser.groups import join, make
from tests.harness.browser.phone import until


@pytest.mark.slow
def test_older_games_rivals_and_honours_are_a_tap_away(server, phone):
    ama = server.guest("Ama")
    with server.transaction() as connection:
        code = membership.create(connection, ama.id, server.now(), server.entropy)
        club = membership.find(connection, [code], "").id
    for number in range(PAGE_SIZE + 2):
        server.played([ama, other := server.guest(f"Player {number}")])
        month = standings.month_of(server.now() - (PAGE_SIZE + 4 - number) * 31 * 24 * 3600)
        with server.transaction() as connection:
            honours.keep_leaders(connection, club, month, [other.id])
    one = phone(ama, light=True).open("/games")
    for title, row in ("Finished games", "game"), ("People I play", "rival"):
        turn_over_and_back(one.page.locator(".card", has_text=title), row)
    one.open(f"/club/{code}")
    expect(one["honour"]).to_have_count(4)
    one.button("Earlier").click()
    turn_over_and_back(one["honours"], "honour")


def turn_over_and_back(card, row):
    rows, newer, older = map(card.get_by_test_id, (row, "newer", "older"))
    expect(rows).to_have_count(PAGE_SIZE)
    expect(newer).to_have_count(0)
    older.click()
    expect(rows).to_have_count(2)
    expect(rows.last).to_contain_text("Player 0")
    expect(older).to_have_count(0)
    card.page.reload()
    expect(rows).to_have_count(2)
    newer.click()
    expect(rows).to_have_count(PAGE_SIZE)
    expect(card.get_by_role("heading")).to_be_in_viewport()


@pytest.mark.slow
def test_a_club_page_that_loses_a_change_catches_up_at_the_next(phone):
    ama, lost = phone(light=True), []

    def relay(page_side):
        server_side = page_side.connect_to_server()

        def pass_on(message):
            if "Kofi" in message and not lost:
                lost.append(message)
            else:
                page_side.send(message)

        server_side.on_message(pass_on)

    ama.page.route_web_socket("**/_event*/**", relay)
    link = make(ama, "club")
    join(phone(light=True), link, "Kofi")
    until(ama, lambda: lost)
    join(phone(light=True), link, "Efua")
    expect(ama["here-now"].get_by_role("listitem")).to_have_text(["Kofi", "Efua"])

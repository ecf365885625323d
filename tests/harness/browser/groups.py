"""Clubs, cups and leagues, as phones use them."""

from playwright.sync_api import expect

from ghana_ludo.server.cups import cup_store


def make(founder, what):
    founder.open("/groups")[f"new-{what}"].click()
    expect(founder["invite-link"]).to_contain_text(f"/{what}/")
    return founder["invite-link"].inner_text()


def join(friend, link, name):
    friend.open(link)
    expect(friend["take-seat"]).to_be_enabled()
    friend["name"].fill(name)
    friend["take-seat"].dblclick()
    expect(friend["take-seat"]).to_have_count(0)
    expect(friend["invite-link"]).to_be_visible()
    return friend


def start(organiser):
    organiser["start"].click()
    organiser["confirm"].click()


def stored(server, link):
    with server.transaction() as connection:
        return cup_store.load(connection, link.rpartition("/")[2])

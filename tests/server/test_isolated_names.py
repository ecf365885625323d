"""Every name in a sentence is isolated, so that right-to-left names can't turn it round."""

import html
import json
import re

from ghana_ludo.protocol.commands import Arrange, Rematch, Sit, Start
from ghana_ludo.protocol.players import NAME_END, NAME_START
from ghana_ludo.table.create import Person, friends_table
from ghana_ludo.table.views.alert_words import alerts_for
from tests.harness.sockets.clubs_and_cups import enter_cup, first_match, new_group
from tests.harness.sockets.player_links import link_of, offer_of
from tests.harness.sockets.socket_player import CLUB, CUP
from tests.harness.sockets.tabs import ONE_TO_WIN, get
from tests.harness.table_driver import CODE, NOON, SECRET, TableDriver

NAMES = LAYLA, OMAR, _ = "ليلى", "عمر", "سلمى"
_ISOLATE = re.compile(f"{NAME_START}[^{NAME_START}{NAME_END}]+{NAME_END}")


def texts(value):
    if isinstance(value, dict | list):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from texts(inner)
    elif isinstance(value, str):
        yield value


def shown(sentences):
    """Those that hold a name and more, with "_" for each isolate. No name is left outside one."""
    named = {it for it in sentences if it not in NAMES and any(name in it for name in NAMES)}
    blanked = {_ISOLATE.sub("_", sentence) for sentence in named}
    assert [it for it in blanked if re.search("|".join((*NAMES, NAME_START, NAME_END)), it)] == []
    return blanked


def sent_to(*tabs):
    frames = (frame for tab in tabs for frame in tab.frames if frame.startswith("42/"))
    return shown(text for frame in frames for text in texts(json.loads(frame.partition(",")[2])))


def previews(server, path):
    tags = re.findall(r'content="([^"]*)"', get(server, path).text)
    return shown(map(html.unescape, tags))


async def test_in_a_cups_decisions_standings_and_bracket(server, tabs):
    organiser = await new_group(tabs, "cup", server.guest(LAYLA, "ama"))
    players = [await enter_cup(tabs, organiser.path, name) for name in NAMES]
    await organiser.emit(f"{CUP}.start")
    await organiser.until(lambda: organiser.vars["bracket"]["rounds"])
    _, (first, _), code = await first_match(organiser, players)
    await organiser.emit(f"{CUP}.extend_wait", table=code)
    await organiser.until(lambda: organiser.vars["bracket"]["decisions"])
    await organiser.emit(f"{CUP}.withdraw", player=organiser.vars["cup"]["players"][first]["key"])
    await organiser.until(lambda: len(organiser.vars["bracket"]["decisions"]) == 2)
    assert sent_to(organiser, *players) >= {
        "_’s cup",
        "Semi-finals: gave _ v _ 3 more minutes.",
        "Semi-finals: waiting for _ and _.",
        "Waiting 3 min for _ and _",
        "Withdrew _.",
    }
    assert previews(server, organiser.path) == {"_’s cup at Ghana Ludo"}


async def test_in_a_club_whose_default_name_can_be_typed_over(server, tabs):
    founder = await new_group(tabs, "club", server.guest(LAYLA, "ama"))
    other_tab = await tabs.open(founder.path, founder)
    await other_tab.emit(f"{CLUB}.set_table")
    await founder.until(lambda: founder.vars["club_games"])
    assert sent_to(founder) >= {"_’s club", "_’s table"}
    assert previews(server, founder.path) == {"Join _’s club at Ghana Ludo"}
    await founder.emit(f"{CLUB}.rename", name=f"{NAME_START}{LAYLA}{NAME_END}’s team")
    await founder.until(lambda: founder.vars["club"]["name"] == f"{LAYLA}’s team")


async def test_in_calls_refusals_lists_of_games_and_what_a_move_would_lose(server, tabs):
    guests = [server.guest(name, "ama") for name in NAMES]
    winner, *_ = await tabs.won_game(guests[:2])
    _, omar, _ = await tabs.game(guests)
    await omar.refused(omar.act("pass", version=omar.view.version))
    games, elsewhere = await tabs.open("/games", omar), await tabs.open("/rules", omar)
    taker = await tabs.open("/", omar)
    await offer_of(taker, await link_of(tabs, winner))
    assert sent_to(omar, games, elsewhere, taker) >= {
        "It is _’s turn.",
        "_ and _",
        "_’s turn",
        "_ won",
        "Your game with _ and _ has started.",
        "This browser and _ both have a seat at the table with _ and _. Finish or leave it first.",
    }
    assert "_ won at Ghana Ludo" in previews(server, winner.path)


def test_in_alerts():
    said = []

    class Alerting(TableDriver):
        def changed(self, before, guest, command):
            said.extend(
                text for it in alerts_for(before, self.table).values() if it for text in it[:2]
            )

    table = Alerting(friends_table(CODE, SECRET, Person("ama", LAYLA, "ama"), NOON))
    table.do("kofi", Sit(OMAR, "kofi", "y"))
    table.do("ama", Arrange(slow=True))
    table.do("ama", Start())
    table.set_up(ONE_TO_WIN).roll("ama", 2)
    table.roll("kofi", 2)
    table.roll("ama", 1)
    table.play("ama", "r5>home")
    table.do("kofi", Rematch())
    assert shown(said) >= {
        "_ sat down",
        "_ rolled 2: needs a 6 to come out.",
        "_ wins!",
        "_ wants a rematch",
    }

"""How workers are woken: by a job's wake, by a message about a move, and by the poll."""

import asyncio

from ghana_ludo.protocol.commands import Pause
from ghana_ludo.server.tables.repository import Change
from ghana_ludo.server.wakeups.background_tasks import BackgroundTasks, Job
from ghana_ludo.state.shared.move_messages import message_of, table_after
from ghana_ludo.table.policy import SLOW
from tests.harness.server import Server
from tests.harness.sockets.clubs_and_cups import join_club, new_group
from tests.harness.sockets.socket_player import CLUB, play_step
from tests.harness.sockets.tabs import Tabs, eventually
from tests.harness.table_driver import TableDriver


async def test_a_job_that_is_woken_as_it_runs_runs_once_more_even_after_a_failure():
    runs, go_on = [], asyncio.Event()

    async def work():
        runs.append(len(runs))
        await go_on.wait()
        raise ValueError

    job = Job(tasks := BackgroundTasks(), work)
    job.wake()
    await eventually(lambda: runs)
    for _ in range(5):
        job.wake()
    go_on.set()
    await eventually(lambda: not tasks._tasks)
    assert runs == [0, 1]


def test_a_message_makes_the_same_table_or_none_and_holds_no_secret():
    driver = TableDriver.friends()
    before = driver.table
    driver.do("ama", roll := driver.throw(6))
    message = message_of([Change("ama", roll, after := driver.table)])
    assert (table_after(before, message), table_after(after, message)) == (after, after)
    assert not any(word in message for word in (after.dice.secret, "Ama"))
    renamed = before.with_seat(before.seats[1]._replace(name="Another"))
    unreadable = "", "12", "[1]", message.replace("roll", "fly"), message.replace("ama", "kofi")
    assert [table_after(before, it) for it in unreadable] == [None] * len(unreadable)
    assert table_after(renamed, message) is None
    assert message_of([Change("ama", Pause(), after)]) == ""


def no_net(services):
    services.wakeups.cast_net = lambda: None


async def test_turns_and_club_tables_reach_pages_without_the_net(tmp_path):
    with Server(tmp_path, setup=f"tests.server.test_wakeups:{no_net.__name__}") as server:
        async with Tabs(server) as tabs:
            position = "r:3,9,yard,yard y:yard,yard,yard,yard r"
            ama, kofi = await tabs.game(position=position, die=2, policy=SLOW)
            await kofi.open("/")
            await play_step([ama])
            await kofi.until(lambda: kofi.vars["open_games"][0]["mine"])

            founder = await new_group(tabs, "club")
            member = await join_club(tabs, founder.path, "Kofi")
            await member.emit(f"{CLUB}.set_table")
            await founder.until(lambda: founder.vars["club_games"])
            await member.until(lambda: member.seating)
            await tabs.guest_of(member, "Efua")
            await founder.until(lambda: "Efua" in founder.vars["club_games"][0]["title"])

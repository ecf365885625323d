from hypothesis import given
from hypothesis import strategies as st

from ghana_ludo.server.quick_match.pairing import QUEUES, Ticket, pair

waits = st.lists(st.tuples(st.sampled_from(sorted(QUEUES)), st.integers(0, 50)), max_size=40)


@given(waits)
def test_queues_never_mix_and_the_longest_waits_are_seated_once_each(waits):
    tickets = [Ticket(f"{n:02}", "Ama", "ama", *wait, seen=0) for n, wait in enumerate(waits)]
    groups = pair(tickets)
    assert pair(reversed(tickets)) == groups
    for name, queue in QUEUES.items():
        waiting = sorted((it for it in tickets if it.queue == name), key=lambda it: it.since)
        expected = list(zip(*[iter(waiting)] * queue.size, strict=False))
        assert [group for group in groups if group[0].queue == name] == expected

"""Functions that a browser would get wrong if they were only translated word for word."""

from contextlib import suppress
from math import ceil, floor, hypot

from ghana_ludo.engine import Rules
from ghana_ludo.protocol.commands import Play, Sit, command_data
from ghana_ludo.protocol.events import Event


def truth(a, b):
    counted = [1 for it in (a, b) if it]
    return [
        bool(a),
        not a,
        a or b,
        a and b,
        1 if a and not b else 0,
        counted,
        any(it for it in [a]),
    ]


def equality(a, b):
    return [a == b, a != b, a in [b], [a] == [b], {"k": a} == {"k": b}, a is None, a == "1", a == 1]


def arithmetic(a, b):
    whole = [a + b, a - b, a * b, abs(a), min(a, b), max(a, b), -1 <= a < 5]
    return whole + (
        [a // b, a % b, round(a / 2), int(a / b), floor(a / b), ceil(a / b)] if b else []
    )


def numbers_as_text(a, b):
    return [f"{a} {b}", str(a), f"{a / 7:g} {a * 1e-7:g} {b * 1e6:g}", round(hypot(a * 3, a * 4))]


def words(a, b):
    last = a[-1] if a else ""
    return [
        *(len(a), last, a[1:], a[:-1], list(a), a * 2, a + b, b in a, a.count(" "), a.strip()),
        *(a.split(" "), a.replace("a", "$&"), a.startswith(b), a.endswith(b), a.upper()),
        *(a.partition(" "), "-".join(a), f"{a}{{}}{a == b}{None}"),
    ]


def lists(a, b):
    alias = copy = list(a)
    copy += b
    return [
        *(a + b, [*a, 0, *b], a * 2, alias, sum(a), sorted(a), list(reversed(a)), a[-2:], a[:-9]),
        sorted(a + b, key=lambda it: (it % 3, -it)),
        sorted(a, key=lambda it: it % 2, reverse=True),
        *(min(a, default=None), max(a, key=lambda it: it % 4, default=None)),
        *(list(zip(a, b, strict=False)), list(enumerate(b)), list(range(len(a), 0, -2))),
        *([x * y for x in a if x % 2 for y in b], next((it for it in a if it < 0), "none")),
        all(x < y for x in a for y in b),
    ]


def dicts(a, b):
    counts = {word: len(word) for word in a.split(" ")}
    return [
        *(counts.get("constructor"), counts.get(b, 0), b in counts, "toString" in counts),
        *(sorted(counts.values()), {**counts, "z": 1} | {"z": 2}, len(counts)),
    ]


def records(a, b):
    event = Event(a, "moved", "r", face=b)._replace(power=5)
    number, kind = event[:2]
    commands = [Sit(name="Ama"), Play(a, "3>7")]
    return [
        *(event, event.face, event.detail, number, kind, Rules(back_kick=True).turn_limit),
        [command_data(it) for it in commands if isinstance(it, Sit) or a > b],
    ]


def statements(a, b):
    seen, total = [], 0

    def add(new=1):
        nonlocal total
        total += new

    while len(seen) < 3:
        seen.append(total)
        add()
    for place, it in enumerate([a, b]):
        with suppress(Exception):
            if it < 0:
                raise ValueError("negative")
            add(it + place)
    return [seen, total]

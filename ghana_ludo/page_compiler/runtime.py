"""Python's behaviour, where the browser's differs. `corrections.py` puts in the calls to these.

They are compiled as they stand: here `is` is the browser's strict equality, `==` its loose one,
and an empty list is true.
"""

from ghana_ludo.page_scripts.dom import Array, Math, Number, Object, Reflect, Unchecked, type_of


def is_dict(value: Unchecked) -> object:
    return Object.getPrototypeOf(value or 0) is Object.prototype


def kept(value: Unchecked) -> object:
    """The value, or False if it is an empty list or dict."""
    if Array.isArray(value):
        return value.length > 0 and value
    return (not is_dict(value) or Object.keys(value).length > 0) and value


def both(first: Unchecked, second: Unchecked) -> object:
    return second() if kept(first) else first


def equal(one: Unchecked, other: Unchecked) -> object:
    if Array.isArray(one) and Array.isArray(other):
        return one.length == other.length and one.every(lambda it, n: equal(it, other[n]))
    if is_dict(one) and is_dict(other):
        keys = Object.keys(one).sort()
        same_keys = equal(keys, Object.keys(other).sort())
        return same_keys and keys.every(lambda key: equal(one[key], other[key]))
    if type_of(one) == "boolean" or type_of(other) == "boolean":
        return one is other or (Number.isFinite(one + other) and one == other)
    return one is other or (one == None and other == None)  # noqa: E711


def listed(value: Unchecked) -> Unchecked:
    """A new list of what iterating over the value gives."""
    return Object.keys(value) if is_dict(value) else Array.from_(value)


def contains(item: Unchecked, whole: Unchecked) -> object:
    if type_of(whole) == "string":
        return whole.includes(item)
    return listed(whole).some(lambda it: equal(it, item))


def item(whole: Unchecked, key: Unchecked) -> Unchecked:
    if type_of(whole) == "string":
        return listed(whole).at(key)
    return whole.at(key) if Array.isArray(whole) else whole[key]


def part(whole: Unchecked, start: Unchecked, end: Unchecked) -> object:
    items = listed(whole).slice(start, end)
    return items.join("") if type_of(whole) == "string" else items


def get(whole: Unchecked, key: Unchecked, otherwise: Unchecked) -> object:
    if not is_dict(whole):
        return whole.get(key)
    return whole[key] if Object.hasOwn(whole, key) else otherwise


def keys(whole: Unchecked) -> object:
    return Object.keys(whole) if is_dict(whole) else whole.keys()


def add(one: Unchecked, other: Unchecked) -> object:
    return one.concat(other) if Array.isArray(one) else one + other


def add_in_place(one: Unchecked, other: Unchecked) -> object:
    if not Array.isArray(one):
        return one + other
    one.push(*listed(other))
    return one


def times(one: Unchecked, other: Unchecked) -> object:
    if type_of(one) == "string":
        return one.repeat(Math.max(0, other))
    if Array.isArray(one):
        return Array.from_({"length": other}).flatMap(lambda: one)
    return one * other if Number.isFinite(other + 0) else times(other, one)


def modulo(one: Unchecked, other: Unchecked) -> object:
    rest = one % other
    return rest + other if rest * other < 0 else rest


def rounded(number: Unchecked) -> object:
    """A half goes to the even side."""
    return (
        2 * Math.round(number / 2) if Object.is_(Math.abs(number % 1), 0.5) else Math.round(number)
    )


def text(value: Unchecked) -> object:
    if type_of(value) == "boolean":
        return "True" if value else "False"
    return "None" if value == None else value.toString()  # noqa: E711


def short_number(value: Unchecked) -> object:
    """As the format `g`."""
    digits, power = value.toExponential(5).split("e")
    if power < -4 or power > 5:
        return +digits + "e" + power[0] + power.slice(1).padStart(2, "0")
    return "-0" if Object.is_(value, -0) else (+value.toPrecision(6)).toString()


def compare(one: Unchecked, other: Unchecked) -> Unchecked:
    if Array.isArray(one):
        pairs = one.slice(0, other.length).map(lambda it, n: compare(it, other[n]))
        return pairs.find(lambda it: it) or one.length - other.length
    return (one > other) - (one < other)


def ordered(items: Unchecked, key: Unchecked, reverse: Unchecked) -> Unchecked:
    rank, way = key or (lambda it: it), -1 if reverse else 1
    return listed(items).sort(lambda one, other: compare(rank(one), rank(other)) * way)


def first(items: Unchecked, otherwise: Unchecked) -> object:
    return items[0] if items.length else otherwise


def numbers(start: Unchecked, end: Unchecked, step: Unchecked) -> object:
    return Array.from_({"length": Math.ceil((end - start) / step)}, lambda _, n: start + n * step)


def pairs(one: Unchecked, other: Unchecked) -> object:
    seconds = listed(other)
    return listed(one).slice(0, seconds.length).map(lambda it, n: [it, seconds[n]])


def spread(function_: Unchecked) -> object:
    return lambda items: function_(*items)


def given(fields: Unchecked) -> object:
    """Without the fields that are None."""
    return Object.fromEntries(Object.entries(fields).filter(lambda it: it[1] != None))  # noqa: E711


def named_tuple(kind: Unchecked, values: Unchecked, keywords: Unchecked) -> object:
    """A list whose items also have names. `kind` holds the names, and their defaults."""
    rest = Object.assign({}, kind.defaults, keywords)
    made = kind.fields.map(lambda name, n: values[n] if n < values.length else rest[name])
    kind.fields.forEach(lambda name, n: Reflect.set(made, name, made[n]))
    return Object.assign(made, {"_kind": kind})


def replaced(old: Unchecked, changes: Unchecked) -> object:
    return named_tuple(old._kind, Array.of(), Object.assign({}, old, changes))

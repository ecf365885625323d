"""Keeps the page's words following the game while a browser translates them.

A translator swaps text nodes for <font> elements. React would go on writing to the nodes that are
gone, and fail on removing them. So each is put back as soon as React touches it, and the
translator then translates it afresh.
"""

from collections.abc import Callable
from typing import Any

import reflex as rx

from ghana_ludo.reflex_adapter.expressions import (
    Array,
    Expression,
    Object,
    document,
    effect,
    function,
    let,
    named,
    new,
    steps,
    when,
    window,
)


def follow_translator() -> rx.Component:
    return effect(let(new(window.WeakMap), _follow))


def _follow(fonts_of: Expression) -> Expression:
    def put_back(text: Expression) -> Expression:
        return let(
            fonts_of.get(text),
            lambda fonts: steps(
                fonts_of.delete(text),
                fonts.forEach(
                    lambda font, index: when(index, font.remove(), font.replaceWith(text))
                ),
            ),
        )

    def start(restore: Expression) -> Expression:
        edits = _observer(lambda record: restore(record.target))
        return steps(
            let(edits, lambda watcher: _note_swaps(fonts_of, watcher)),
            _before("removeChild", restore),
            _before("insertBefore", restore),
        )

    return let(function(put_back), start)


def _note_swaps(fonts_of: Expression, edits: Expression) -> Expression:
    def note(record: Expression) -> Expression:
        # A translator either replaces the node, or removes it once the <font> stands beside it.
        beside = when(_is_font(record.previousSibling), record.previousSibling, record.nextSibling)
        near = when(record.addedNodes.length, Array["from"](record.addedNodes), [beside])
        return let(
            near.filter(_is_font),
            lambda fonts: when(
                fonts.length,
                record.removedNodes.forEach(
                    lambda text: when(
                        text.nodeName == "#text",
                        steps(
                            fonts_of.set(text, fonts), edits.observe(text, {"characterData": True})
                        ),
                    )
                ),
            ),
        )

    return _observer(note).observe(document.body, {"childList": True, "subtree": True})


def _is_font(node: Expression) -> Any:
    return node.nodeName == "FONT"


def _observer(on_record: Callable[[Expression], Any]) -> Expression:
    return new(window.MutationObserver, function(lambda records: records.forEach(on_record)))


def _before(method: str, action: Expression) -> Expression:
    """Has a method of every node call `action` with its last argument first."""

    def apply(original: Expression, node: Expression, given: Expression) -> Expression:
        return steps(action(given.at(-1)), named("Reflect").apply(original, node, given))

    wrapped = new(window.Proxy, window.Node.prototype[method], {"apply": function(apply)})
    return Object.assign(window.Node.prototype, {method: wrapped})

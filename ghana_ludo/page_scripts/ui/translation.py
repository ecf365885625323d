"""Keeps the page's words following the game while a browser translates them.

A translator swaps text nodes for <font> elements. React would go on writing to the nodes that are
gone, and fail on removing them. So each is put back as soon as React touches it, and the
translator then translates it afresh.
"""

from typing import cast

from ghana_ludo.page_scripts.dom import (
    Element,
    MutationObserver,
    MutationRecord,
    Node,
    Proxy,
    Reflect,
    WeakMap,
    document,
    globalThis,
)


def follow_translator() -> None:
    fonts_of = WeakMap[list[Element]].new()

    def put_back(text: Node) -> None:
        fonts = fonts_of.get(text)
        if fonts:
            fonts_of.delete(text)
            fonts[0].replaceWith(text)
            for font in fonts[1:]:
                font.remove()

    def note_swaps(records: list[MutationRecord]) -> None:
        for record in records:
            fonts = _fonts_put_in(record)
            for text in cast(list[Node], record.removedNodes) if fonts else []:
                if text.nodeName == "#text":
                    fonts_of.set(text, fonts)
                    edits.observe(text, {"characterData": True})

    def call_method(method: object, node: Node, given: list[Node]) -> object:
        put_back(given[-1])
        return Reflect.apply(method, node, given)

    def edited(records: list[MutationRecord]) -> None:
        for record in records:
            put_back(record.target)

    edits = MutationObserver.new(edited)
    MutationObserver.new(note_swaps).observe(document, {"childList": True, "subtree": True})
    methods = globalThis.Node.prototype
    methods.removeChild = Proxy.new(methods.removeChild, {"apply": call_method})
    methods.insertBefore = Proxy.new(methods.insertBefore, {"apply": call_method})


def _fonts_put_in(record: MutationRecord) -> list[Element]:
    """A translator either replaces the node, or removes it once the <font> stands beside it."""
    added = list(cast(list[Node | None], record.addedNodes))
    near = added or [record.previousSibling, record.nextSibling]
    fonts = [cast(Element, it) for it in near if it and it.nodeName == "FONT"]
    return fonts if added else fonts[:1]

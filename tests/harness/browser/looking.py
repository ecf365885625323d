"""Measures what is on a screen: where things are, how large its text is, and its colours."""

import io
import itertools

from PIL import Image

from ghana_ludo.page_scripts.dom import document, window
from tests.harness.browser.in_page import value_of


def boxes(phone, selector):
    return [box for it in phone.page.locator(selector).all() if (box := it.bounding_box())]


def overlap(first, second):
    return all(
        first[at] + 1 < second[at] + second[size] and second[at] + 1 < first[at] + first[size]
        for at, size in (("x", "width"), ("y", "height"))
    )


def covers(phone, over, under):
    pairs = itertools.product(boxes(phone, over), boxes(phone, under))
    return any(itertools.starmap(overlap, pairs))


def text_under(phone, pixels):
    """The words in sight that are set smaller."""

    def small():
        shown = [it for it in document.querySelectorAll("body *") if it.checkVisibility()]
        return [
            node.data
            for it in shown
            for node in it.childNodes
            if node.nodeName == "#text"
            and node.data.strip()
            and not it.closest(".unseen")
            and window.parseFloat(window.getComputedStyle(it).fontSize) < pixels
        ]

    return value_of(phone, small)


def controls(phone):
    """The words on each control that shows before anything is opened, scrolled ones included."""

    def shown():
        within = document.querySelector("dialog[open]") or document
        found = within.querySelectorAll("a, button, input, select, summary, textarea")
        return [it.ariaLabel or it.textContent for it in found if it.checkVisibility()]

    return value_of(phone, shown)


def clipped(phone):
    """The text that is cut short by its own box."""

    def cut():
        found = [it for it in document.querySelectorAll("body *") if it.checkVisibility()]
        short = [it for it in found if window.getComputedStyle(it).textOverflow == "ellipsis"]
        return [it.textContent for it in short if it.scrollWidth > it.clientWidth]

    return value_of(phone, cut)


def scrolls(phone):
    return value_of(phone, lambda: document.documentElement.scrollHeight > window.innerHeight)


def picture(phone):
    return Image.open(io.BytesIO(phone.page.screenshot(scale="css"))).convert("RGB")

"""Styles that travel with the code that needs them, so that an invite doesn't download them."""

import re

import reflex as rx

from ghana_ludo.sitebuild.folders import PROJECT, files_in


def page_styles(folder: str) -> rx.Component:
    """`folder` is one of assets/styles that app.py doesn't list."""
    sheets = files_in(PROJECT / "assets" / "styles" / folder)
    styles = "".join(sheet.read_text("utf-8") for sheet in sheets)
    return rx.el.style(re.sub(r"/\*.*?\*/|\n\s*", " ", styles, flags=re.DOTALL))

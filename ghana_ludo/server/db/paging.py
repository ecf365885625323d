"""A long list is read, and sent, a page at a time."""

from collections.abc import Mapping
from typing import Final, Generic, NamedTuple, TypeVar, TypeVarTuple

from sqlalchemy import Connection, Row, Select

from ghana_ludo.protocol.lobby import Page, PagedList

PAGE_SIZE: Final = 20
_MOST_DIGITS: Final = 5
T = TypeVar("T")
_Columns = TypeVarTuple("_Columns")


class Paged(NamedTuple, Generic[T]):
    rows: list[T]
    page: Page


def first_page() -> Page:
    return Page(number=0, more=False)


def page_asked_for(query: Mapping[str, str], name: PagedList) -> int:
    """The first, unless the address's query has a page's number."""
    text = query.get(name, "")
    return int(text) if text.isdecimal() and len(text) <= _MOST_DIGITS else 0


def read_page(
    connection: Connection, query: Select[*_Columns], number: int
) -> Paged[Row[*_Columns]]:
    """Pages count from 0. One past the end gives the first, since the list may have shrunk."""
    rows = connection.execute(query.offset(number * PAGE_SIZE).limit(PAGE_SIZE + 1)).all()
    if number and not rows:
        return read_page(connection, query, 0)
    return Paged(list(rows[:PAGE_SIZE]), Page(number=number, more=len(rows) > PAGE_SIZE))

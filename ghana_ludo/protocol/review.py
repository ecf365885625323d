"""A game's review, as browser Python hands it to the page."""

from typing import TypedDict

from ghana_ludo.engine import Colour


class Band(TypedDict):
    colour: Colour
    #: A polygon's corners, from 0 to 100 each way, y downward.
    corners: list[tuple[float, float]]
    #: The middle of its left edge, where its label goes.
    label: float


class Piece(TypedDict):
    picture: str
    x: float
    y: float
    size: float


class Diagram(TypedDict):
    #: An SVG view box, and two SVG paths.
    box: str
    played: str
    better: str
    pieces: list[Piece]


class Marks(TypedDict):
    """Two moves in notation; empty for a pass."""

    played: str
    better: str


class Grade(TypedDict):
    title: str
    words: str
    #: From 1 to 5, the best; 0 if there was nothing to grade.
    level: int
    points: str


class Player(TypedDict):
    colour: Colour
    name: str
    avatar: str
    #: From 1; 0 for whoever has no place, as in a cancelled game.
    place: int
    luck: Grade
    skill: Grade
    faces: list[int]
    #: What fair dice give of each face on average, and the count that fills a bar.
    fair: float
    tallest: float
    evenness: str
    #: Made, taken and spared.
    kicks: list[int]


class TurningPointView(TypedDict):
    frame: int
    #: How far through the game, from 0 to 100.
    at: float
    #: The row of its pin on the chart, from 0 at the top.
    row: int
    colour: Colour
    avatar: str
    title: str
    cost: str
    played: str
    better: str
    #: Why the better choice is better.
    reason: str
    marks: Marks
    diagram: Diagram


class Report(TypedDict):
    code: str
    headline: str
    about: str
    verdict: str
    bands: list[Band]
    #: The chart, for those who can't see it.
    course: str
    players: list[Player]
    moments: list[TurningPointView]
    #: The query that asks for a new table with this game's rules.
    table_query: str

"""Five women and a girl."""

from ghana_ludo.artwork.avatars.sitter import (
    GREY,
    HAIR,
    SHEEN,
    Face,
    Sitter,
    beads,
    both,
    coily,
    curls,
    garment,
)
from ghana_ludo.artwork.svg import circle, clipped, dotted, line, placed, shape, star
from ghana_ludo.palette import CREAM, GOLD


def _wax_print(rim: str, heart: str, *rows: str) -> str:
    d = "".join(rows)
    return dotted(d, rim, 15, 23) + dotted(d, heart, 9.5, 23) + dotted(d, CREAM, 4, 23)


def ama() -> Sitter:
    """A trader, in a tall headwrap and gold hoops."""
    orange, fold, plum = "#F2711C", "#A93A0C", "#7A1B47"
    crown = "M-42 80C-62 56-56 22-22 16C-4 2 36 4 50 24C64 42 54 64 42 80z"
    wrap = "M-41 92C-52 60-36 36 0 36S52 60 41 92C38 74 22 64 4 57C-16 62-37 72-41 92z"
    return Sitter(
        Face(
            "#8A4E2B",
            38,
            19,
            neck=14,
            eyes=1.05,
            nose=0.92,
            brow_weight=2.6,
            lashes=True,
            lipstick="#A23A42",
        ),
        "#12A39B",
        behind=shape("M-41 60H41V98H-41z", HAIR)
        + clipped(
            "crown",
            crown,
            shape(crown, orange),
            _wax_print(plum, GOLD, "M-52 48Q-30 14 46 16", "M-22 40Q20 22 58 50"),
            line("M-46 62Q-30 22 34 10M4 44Q24 22 50 26M20 50q20-10 36-2", fold, 2.2, opacity=0.7),
        ),
        dress=garment(
            orange,
            31,
            185,
            _wax_print(plum, GOLD, "M-68 180Q0 228 68 180"),
            line("M-31 161C-31 193 31 193 31 161", GOLD, 8),
        )
        + beads("M-16 155C-16 178 16 178 16 155", 4.5, GOLD, CREAM),
        hair=shape(wrap, GOLD)
        + shape("M41 92C52 60 36 34-8 36Q-22 38-28 44C0 50 34 62 41 92z", orange)
        + line("M-28 44C0 50 34 62 41 91M-6 41Q34 48 43 72", fold, 1.8)
        + line("M-42 76Q-34 58-10 52M-40 62q8-10 20-13", "#D18F06", 1.8)
        + dotted("M-12 44Q32 52 41 76", CREAM, 3, 7)
        + both(circle(41, 120, 9, "none", stroke=GOLD, stroke_width=3)),
        zoom=1.02,
        drop=2,
    )


def akosua() -> Sitter:
    """A student, with long braids."""

    def braids(*paths: str) -> str:
        return "".join(
            line(d, "#0C0707", 8.5)
            + line(d, "#2B1C1A", 6)
            + line(d, SHEEN, 4.4, stroke_dasharray="1.4 3.4", stroke_linecap="butt")
            for d in paths
        )

    return Sitter(
        Face("#9E6238", 36, 15, 149, 13, 1.06, 0.86, 0.95, 2.4, lashes=True, lipstick="#A8474A"),
        "#FFC53D",
        behind=shape("M0 34C-56 34-54 90-52 180H52C54 90 56 34 0 34z", HAIR),
        dress=garment("#C81E6A", 25, 182, line("M-25 159C-25 190 25 190 25 159", CREAM, 5))
        + line("M-14 155Q0 183 14 155", GOLD, 1.3)
        + circle(0, 171, 3, GOLD),
        hair=shape("M-40 96C-48 20 48 20 40 96Q26 64-10 54Q-32 66-40 96z", HAIR)
        + braids(
            "M-10 35C46 22 56 70 55 120S62 170 60 200",
            "M-10 40C38 32 49 72 48 120S54 170 52 204",
            "M-10 46C30 42 42 74 42 120S46 170 44 198",
            "M-10 52C16 54 35 70 38 100S36 160 36 190",
            "M-14 37C-50 38-54 80-53 120S-59 170-58 200",
            "M-14 44C-42 48-46 80-46 120S-51 170-50 204",
            "M-14 52C-32 60-39 80-39 110S-42 160-42 192",
        )
        + line("M33 158h7M45 134h7M-46 166h7M-57 128h7M23 66l5-5", GOLD, 5, stroke_linecap="butt"),
        ears=False,
    )


def abena() -> Sitter:
    """A schoolgirl, with afro puffs."""
    puff = coily("M22 44a22 22 0 1 0 44 0a22 22 0 1 0-44 0", coil=9)
    return Sitter(
        Face("#7E4626", 40, 24, 143, 14, 1.17, 0.76, 0.84, 2.2, lashes=True),
        "#62BFF2",
        behind=both(puff, curls(SHEEN, (34, 30), (48, 28), (56, 40), (44, 40), (54, 53))),
        dress=garment("#F7A72B", 15, 166, shape("M-42 150h15v34h54v-34h15v70h-84z", "#63341A"))
        + both(
            shape("M0 167Q14 164 15 153Q30 158 27 169Q14 184 0 167z", CREAM),
            circle(34, 186, 3, GOLD),
        ),
        hair=shape(
            "M-41 96C-48 56-30 38 0 38S48 56 41 96C38 72 22 60 0 58C-22 60-38 72-41 96z", HAIR
        )
        + line("M0 40V58", "#7E4626", 1.5)
        + both(
            line("M7 53q10-5 19-3M21 59l9-5M35 72l1-11", SHEEN, 1.3),
            beads("M25 41Q38 47 43 62", 7, "#F0437B", CREAM),
            circle(42, 110, 2.6, GOLD),
        ),
        zoom=1.1,
        drop=5,
        shoulders=0.86,
        lift=8,
    )


def efua() -> Sitter:
    """A grandmother, with silver hair, round glasses and her best beads."""
    navy, silver = "#1F3A7A", "#A9A29D"
    return Sitter(
        Face("#85502F", 41, 28, 147, 18, 0.95, 1.02, 1, 2.4, "#BDB5AE", True, "#8F4040", True),
        "#F47C62",
        behind=coily("M-17 30a17 14 0 1 1 34 0z", "#C4BEB8", 7) + curls(GREY, (-10, 23), (3, 20)),
        dress=garment(navy, 29, 182, _wax_print("#6FA8E8", navy, "M-70 180Q0 226 70 180"))
        + beads("M-20 154C-20 177 20 177 20 154", 6, CREAM, "#C8321F")
        + beads("M-27 159C-27 190 27 190 27 159", 7.5, GOLD, "#18937F", GOLD, "#C8321F"),
        hair=coily("M-42 88C-54 52-32 33 0 33S54 52 42 88C38 66 22 56 0 56S-38 66-42 88z", GREY, 6)
        + curls(silver, (-42, 66), (-33, 57), (-20, 52), (-3, 50), (14, 52), (28, 58), (37, 68))
        + line("M-42 54C-28 30 28 30 42 54", navy, 7)
        + dotted("M-42 54C-28 30 28 30 42 54", GOLD, 2.6, 7)
        + both(circle(43, 113, 4.4, GOLD), circle(43, 113, 1.8, "#C8321F")),
        glasses=both(
            circle(18.5, 97, 14, "#fff", fill_opacity=0.05, stroke=GOLD, stroke_width=2),
            line("M0 93q3 0 5 2M33 95l8-3", GOLD, 2),
        ),
        zoom=1.07,
    )


def adzo() -> Sitter:
    """A dancer, with a full afro and cowrie earrings."""
    purple = "#5B2A9D"
    cloth = "M-71 178Q0 188 71 178Q82 194 84 220H-84Q-82 194-71 178z"
    band = "M-41 78C-36 42 36 42 41 78"
    return Sitter(
        Face("#683920", 37, 17, 147, 13, 1.08, 0.94, 1, 2.6, lashes=True, lipstick="#8E2F45"),
        "#A5D64C",
        behind=coily("M-44 112C-84 84-62 16 0 16S84 84 44 112z", coil=12)
        + curls(
            SHEEN,
            (-56, 78),
            (-54, 58),
            (-42, 42),
            (-28, 30),
            (-18, 38),
            (-6, 26),
            (10, 34),
            (22, 28),
            (34, 42),
            (48, 54),
            (50, 76),
            (46, 94),
            (-52, 96),
        ),
        dress=clipped(
            "dress", cloth, shape(cloth, purple), line("M-80 196" + "l8-7 8 7" * 10, GOLD, 2.6)
        )
        + beads("M-15 153C-15 171 15 171 15 153", 4.5, CREAM, "#E5402A")
        + beads("M-20 158C-20 179 20 179 20 158", 4.5, GOLD, purple),
        hair=shape("M-38 96C-52 16 52 16 38 96C34 70 20 61 0 61S-34 70-38 96z", HAIR)
        + line(band, purple, 9)
        + dotted(band, GOLD, 4, 8)
        + both(
            line("M39 110v6", GOLD, 1.6),
            shape("M39 114c-8 8-6 17 0 17s8-9 0-17z", CREAM),
            line("M39 119v9", "#8A5A2B", 1.5),
        ),
        zoom=1.04,
    )


def awabu() -> Sitter:
    """A nurse, in a hijab."""
    plum, fold, lit = "#8A2A7B", "#5A1652", "#A9479A"
    scarf = (
        "M0 30C-36 30-51 58-50 96C-50 124-44 140-38 152C-58 166-50 182-30 192"
        "Q6 210 40 186C54 176 54 162 39 152C45 140 50 124 50 96C51 58 36 30 0 30z"
    )
    return Sitter(
        Face("#935833", 36, 17, 146, 14, 1.08, 0.86, 0.94, 2.8, lashes=True, lipstick="#9C4648"),
        "#FFC9A0",
        dress=garment("#137C74", 18, 166),
        hood=shape(scarf, plum)
        + shape("M-40 100C-40 174 40 174 42 100z", fold)
        + line("M46 124C36 164-4 174-38 154M42 156Q10 190-42 168", fold, 2.2)
        + line("M40 146Q16 178-24 169", lit, 2.6)
        + dotted("M-44 174Q0 208 44 171", GOLD, 3.2, 6.5),
        hair=shape("M-36 80Q-30 46 0 46T36 80Q0 54-36 80z", CREAM)
        + shape(
            "M-35 116C-58 70-36 34 0 34S58 70 35 116C40 86 28 62 0 53C-28 62-40 86-35 116z", plum
        )
        + line(
            "M0 148C-18 148-33 130-36 110C-39 86-28 62 0 53C28 62 39 86 36 110C33 130 18 148 0 148",
            GOLD,
            2,
        )
        + line("M-43 84Q-38 50-6 41", lit, 2.6)
        + line("M44 88Q40 54 12 44", fold, 1.8)
        + placed(41, 128, shape(star(6.5, 8, 0.62), GOLD), circle(0, 0, 2.2, CREAM)),
        ears=False,
    )

"""Five men and a boy."""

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
from ghana_ludo.artwork.svg import (
    circle,
    clipped,
    dotted,
    ellipse,
    group,
    line,
    placed,
    rect,
    shape,
    star,
)
from ghana_ludo.palette import CREAM, GOLD, PAINTS, WHITE

_RED = PAINTS["r"].main
_GREEN = "#0E8A45"
_MOUSTACHE = "M0 119Q14 116 20 128Q12 122 0 123Q-12 122-20 128Q-14 116 0 119z"
_FADE = both(
    *(shape(f"M28 60Q34 70 33 80L40 {end}V56z", HAIR, opacity=0.35) for end in (84, 92, 102))
)


def _stripes(colour: str, width: float, first: int, step: int) -> str:
    return line("".join(f"M{x} 0V220" for x in range(first, 84, step)), colour, width)


def kofi() -> Sitter:
    """A footballer, with a high fade."""
    collar = "M-20 157C-18 178 18 178 20 157"
    return Sitter(
        Face("#74411F", 38, 25, 150, 18, brow_weight=3.8),
        "#E8483C",
        dress=garment(
            WHITE,
            19,
            171,
            both(
                line("M28 162Q54 167 68 176", _RED, 4),
                line("M28 166Q54 171 68 180", GOLD, 4),
                line("M28 170Q54 175 68 184", _GREEN, 4),
            ),
        )
        + line(collar, HAIR, 5.5)
        + placed(0, 187, shape(star(7.5), HAIR)),
        shaved=_FADE,
        hair=coily("M-32 60Q-38 44-31 35Q-22 27 0 27T31 35Q38 44 32 60z", coil=6)
        + shape("M-37 76Q-38 60-35 48H35Q38 60 37 76L29 65Q0 60-29 65z", HAIR)
        + curls(
            SHEEN, (-28, 40), (-15, 34), (0, 33), (16, 35), (25, 44), (-20, 50), (-5, 45), (10, 49)
        )
        + circle(-41, 109, 2, WHITE),
        drop=-2,
    )


def kwame() -> Sitter:
    """A head of family, with a woven cloth over his shoulder."""
    cloth = "M20 154C44 160 68 162 77 180L90 220H-66C-30 202 8 186 20 154z"
    folds = (
        "M31 154C20 190-14 206-50 222",
        "M52 158C42 192 14 212-14 228",
        "M73 166C64 196 42 216 20 232",
    )
    weft = "".join(folds)
    return Sitter(
        Face("#6A3A20", 42, 31, 151, 22, 0.96, 1.1, 1.02, 4),
        "#4C8DF0",
        dress=beads("M-23 155C-23 184 23 184 23 155", 6.5, GOLD, GOLD, _RED)
        + clipped(
            "dress",
            cloth,
            shape(cloth, GOLD),
            line(weft, _GREEN, 13),
            line(weft, _RED, 13, stroke_dasharray="9 13", stroke_linecap="butt"),
            line(weft, HAIR, 13, stroke_dasharray="2 7 2 11", stroke_linecap="butt"),
            line(weft, GOLD, 1.5),
        ),
        hair=ellipse(-10, 55, 18, 9, "url(#glow)")
        + line("M-14 71q14-3 28 0", "#4E2716", 1.1)
        + shape(
            "M0 119Q20 116 22 132Q22 155 0 155T-22 132Q-20 116 0 119zM0 123"
            "Q-17 122-17 132Q-15 143-4 142L0 139 4 142Q15 143 17 132Q17 122 0 123z",
            HAIR,
        )
        + line("M-10 147v2M-4 148v3M3 148v3M9 147v2M15 143v2M-15 143v2", "#9A928C", 1),
        zoom=1.13,
        drop=-5,
    )


def yaw() -> Sitter:
    """A teenager, with short twists and headphones."""
    twists = (
        "M-24 50q-14 0-19 10M-18 44q-12-5-21 3M-10 42q-9-10-20-6M-3 40q-4-11-14-11M3 40q1-10-6-13"
        "M8 40q0-10 5-13M14 42q4-10 13-10M20 46q8-7 17-4M26 52q11-2 17 4M28 56q10 3 11 13"
        "M-24 54q-11 4-13 16M-14 49q-10 5-11 17M-4 47q-8 6-8 18"
        "M5 47q-4 7-3 17M13 48q3 6 1 17M21 51q7 5 6 15"
    )
    return Sitter(
        Face("#96592F", 37, 17, 145, 14, 1.08, 0.9, 0.92, 3.2),
        "#9A6BE8",
        dress=garment("#17A862", 17, 169, line("M-8 178v18M8 178v18", CREAM, 2))
        + both(
            line("M15 147Q29 148 27 162", "#2A2A33", 5),
            placed(
                22,
                166,
                ellipse(-2, 0, 8, 13, "#2A2A33"),
                rect(-3, -11, 13, 23, _RED, rx=6),
                line("M6-5V6", "#FF9A8C", 1.6),
                turn=32,
            ),
        ),
        shaved=_FADE,
        hair=shape("M-38 72C-46 18 46 18 38 72Q0 50-38 72z", HAIR)
        + line(twists, HAIR, 9.5)
        + line(twists, "#4E3324", 5, stroke_dasharray="1.4 3.2", stroke_linecap="butt"),
        shoulders=0.92,
        lift=6,
    )


def ebo() -> Sitter:
    """A fisherman, in a straw hat."""
    straw, weave = "#EDC773", "#BE8F3C"
    net = "M-26 157Q-44 160-58 168L-44 220H-14Q-28 190-26 157z"
    mesh = "".join(f"M-66 {y}l60 50M-66 {y + 50}l60-50" for y in range(110, 220, 8))
    return Sitter(
        Face("#5F341D", 39, 29, 150, 19, 0.97, 1.06, 1.02, 3.6),
        "#45CBD6",
        behind=ellipse(0, 72, 71, 21, weave) + ellipse(0, 74, 58, 15, "#8F6524"),
        dress=garment("#F8B81C", 22, 174, line("M-22 158C-22 180 22 180 22 158", "#C9820A", 6))
        + clipped("net", net, shape(net, "#14568A"), line(mesh, "#CDEFF5", 1))
        + beads("M-26 163Q-27 190-17 214", 6, _RED, CREAM),
        shaved=shape("M-39 92V64H39V92L35 76Q0 66-35 76z", HAIR, opacity=0.5)
        + shape(
            "M-39 106C-36 132-26 150 0 150S36 132 39 106"
            "Q32 122 20 122Q0 112-20 122Q-32 122-39 106z",
            HAIR,
            opacity=0.24,
        ),
        hair=shape(_MOUSTACHE, HAIR, stroke=HAIR, stroke_width=1.5)
        + shape("M-71 72C-66 42 66 42 71 72Q0 56-71 72z", straw, stroke=straw, stroke_width=3)
        + shape("M-38 54C-38 12 38 12 38 54Q0 48-38 54z", straw)
        + shape("M16 25Q37 32 38 54L24 52Q25 36 16 25z", weave, opacity=0.5)
        + line(
            "M-22 32Q0 26 22 32M-30 39Q0 32 30 39M-62 65Q0 51 62 65",
            weave,
            1.5,
            stroke_dasharray="3 3.5",
        )
        + shape("M-36 45Q0 38 36 45L39 55Q0 48-39 55z", "#14568A")
        + dotted("M-33 49.5Q0 43 35 50", CREAM, 2.6, 6.5),
        zoom=1.07,
        drop=-2,
    )


def komla() -> Sitter:
    """A teacher, with square glasses and a full beard."""
    beard = (
        "M-38 96C-42 134-26 158 0 158S42 134 38 96L34 98"
        "Q32 118 21 121Q10 116 0 119Q-10 116-21 121Q-32 118-34 98z"
    )
    opening = "M0 123Q-19 120-19 129Q-17 141-5 141L0 137 5 141Q17 141 19 129Q19 120 0 123z"
    return Sitter(
        Face("#A06A40", 38, 24, 151, 17, 0.98, 0.98, 0.96, 3.8),
        "#FF9A2E",
        dress=garment("#DCEBFF", 18, 166, both(shape("M24 156L8 206V220H90V150z", "#1E3566")))
        + shape("M-5 167H5L3 175 7 204H-7L-3 175z", _RED)
        + both(shape("M0 166L18 152 24 160 13 177z", WHITE)),
        hair=shape(
            "M-38 98C-46 56-34 35 0 35S46 56 38 98L34 96V78"
            "Q29 72 29 62Q0 57-29 62Q-29 72-34 78V96z",
            HAIR,
        )
        + curls(SHEEN, (-26, 50), (-13, 44), (2, 43), (17, 48), (-5, 52))
        + shape(beard + opening, HAIR, fill_rule="evenodd")
        + curls(SHEEN, (-31, 131), (-20, 147), (-3, 152), (14, 147), (25, 132)),
        glasses=both(
            rect(
                4.5, 86.5, 27, 20, "#fff", rx=6, fill_opacity=0.05, stroke="#20181C", stroke_width=3
            ),
            line("M0 92l4 1M32 92l7-1", "#20181C", 3),
        ),
        zoom=1.1,
        drop=-5,
    )


def fusheini() -> Sitter:
    """An elder of the north, in a striped smock and a soft cap."""
    indigo = "#20305F"
    cap = "M-41 76C-46 50-40 24-10 20C20 14 52 22 62 48Q64 62 52 62L43 56 41 76Q0 58-41 76z"
    beard = (
        "M-37 104C-38 134-22 162 0 162S38 134 37 104Q33 126 22 138"
        "Q14 146 5 143L0 140-5 143Q-14 146-22 138Q-33 126-37 104z"
    )
    woven = _stripes(indigo, 7, -80, 16) + _stripes("#5C9BDB", 2, -72, 16)
    return Sitter(
        Face("#633720", 37, 21, 151, 16, 0.95, 1.02, 0.96, 3.6, GREY, lined=True),
        "#57BE7B",
        dress=garment(
            CREAM,
            22,
            178,
            woven,
            line("M-25 158C-25 192 25 192 25 158", indigo, 13),
            dotted("M-27 160C-25 192 25 192 27 160", GOLD, 3.4, 6),
        ),
        hair=both(shape("M37 104Q41 86 39 72L33 74z", GREY))
        + shape(beard, GREY)
        + shape(_MOUSTACHE, GREY, stroke=GREY, stroke_width=1.5)
        + dotted("M-35 118C-31 142-18 160 0 160S31 142 35 118", GREY, 6, 5)
        + curls("#A9A29D", (-31, 135), (-19, 149), (-3, 155), (3, 148), (13, 150), (26, 136))
        + clipped(
            "cap",
            cap,
            shape(cap, CREAM),
            group(woven, transform="rotate(14 0 60)"),
            shape("M12 30Q36 36 43 56L52 66 42 78 36 60Q30 40 12 30z", "#000", opacity=0.3),
        )
        + shape("M-41 78Q0 58 41 78L42 67Q0 47-42 67z", indigo)
        + dotted("M-38 71Q0 54 39 71", GOLD, 3, 6.5),
        zoom=1.06,
        drop=-2,
    )

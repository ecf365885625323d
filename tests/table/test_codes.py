import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ghana_ludo.table.codes import ALPHABET, DIGITS, LENGTH, code_from, codes_in, spaced

CODES = st.binary(min_size=16, max_size=16).map(code_from)


def test_a_code_has_50_bits_and_no_look_alikes():
    assert math.log2(len(DIGITS) * len(ALPHABET) ** (LENGTH - 1)) >= 50
    assert not set(ALPHABET) & set("0OQ1IL2Z5S8B")


@pytest.mark.parametrize(
    "write",
    [
        str.lower,
        spaced,
        " ".join,
        lambda code: spaced(code).replace("-", " – ").title(),
        lambda code: f"http://192.168.4.37:8000/t/{code}?fbclid=x",
        lambda code: f"Chale come at 7 the way we said\nhttps://ludo.example/t/{code}. Hurry!",
        lambda code: f"the code be {spaced(code).lower()} make we play",
    ],
)
@given(code=CODES)
def test_a_code_is_found_however_it_was_typed_or_pasted(write, code):
    assert code in codes_in(write(code))


@given(st.text())
def test_any_text_gives_only_well_formed_codes(text):
    assert all(len(code) == LENGTH and set(code) <= set(ALPHABET) for code in codes_in(text))


@pytest.mark.parametrize("text", ["", "come and play", "3ACD-EFHJ-KMN", "3ACDEFHJKMNPR"])
def test_what_is_no_code_gives_none(text):
    assert codes_in(text) == []

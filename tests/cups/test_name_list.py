"""Lists of names, as people paste them."""

import pytest

from ghana_ludo.cups.name_list import names_in
from ghana_ludo.protocol.groups.cups import LONGEST_LIST
from ghana_ludo.protocol.refusal import Refusal

NAMES = ["Ama Mensah", "Kɔfi", "Adzó"]


@pytest.mark.parametrize(
    "text",
    [
        "Ama Mensah\nKɔfi\nAdzó",
        "\ufeffAma Mensah\r\n\r\n  Kɔfi \r\nAdzo\u0301\r\n",
        "1. Ama Mensah\n2) Kɔfi\n(3) Adzó\n4.\n5",
        "1 Ama Mensah\n2 Kɔfi\n3 Adzó",
        "1.\u2060 \u2060Ama\u00a0Mensah\n2.\u2060 \u2060@\u2068Kɔfi\u2069\n3.\u2060 \u2060*Adzó*",
        "1\ufe0f\u20e3 Ama Mensah\n#2 Kɔfi\n3 - Adzó",
        "Players for Saturday:\n- Ama Mensah,\n• Kɔfi;\n* Adzó",
        "[12/01, 10:15] Yaw: Ama Mensah\n[10:16 AM, 1/12/2027] +233 24 000: Kɔfi\n"
        "12/01/2027, 10:17 - Yaw: Adzó",
        'No.\tFirst name\tSurname\n1\tAma\tMensah\t024 400 0000\n2\tKɔfi\t\n3\t"Adzó"\t',
        "Ludo 🎲\n1. Ama Mensah ✅\n+233 24 412 3456\n🎲🎲\n2. Kɔfi - 024 400 0000\n3. Adzó",
        "1,Ama Mensah\n2,Kɔfi\n3,Adzó",
        "No,Name\n1,Ama Mensah\n2,Kɔfi\n3,Adzó",
        "St Mary’s Ludo day\nForm 2\n\nNo\tName\n1\tAma Mensah\n2\tKɔfi\n3\tAdzó",
    ],
)
def test_a_pasted_list_reads_like_a_clean_one(text):
    assert names_in(text) == NAMES


def test_a_name_keeps_its_own_digits_and_marks():
    names = [
        "50 Cent",
        "Players United",
        "2Pac",
        "Mensah, Ama",
        "<b>Yaw</b>",
        "Nana-Yaa O’Neil",
        "Player 1",
    ]
    assert names_in("\n".join(names)) == names


@pytest.mark.parametrize(
    ("text", "why"),
    [
        (" \n1.\n", "one to a line"),
        ("No\tName\n", "one to a line"),
        (f"Ama\n\n{'W' * 21}", "Line 3.*too long"),
        ("Ama, Kofi, Yaw", "Line 1.*a line of its own"),
        ("Ama\nKo\0fi", "Line 2.*cannot be shown"),
        ("a\n" * LONGEST_LIST, "too long"),
    ],
)
def test_a_list_with_a_fault_is_refused_and_the_line_named(text, why):
    with pytest.raises(Refusal, match=why):
        names_in(text)

import string
import subprocess
import sys
from pathlib import Path

import pytest
from fontTools.ttLib import TTFont

ROOT = Path(__file__).parents[2]
FONTS = ROOT / "assets" / "fonts"


@pytest.mark.parametrize("weight", [500, 800])
def test_each_weight_draws_ghana_s_letters(weight):
    font = TTFont(FONTS / f"fira-sans-{weight}.woff2")
    assert font["OS/2"].usWeightClass == weight
    for letter in string.ascii_letters + string.digits + string.punctuation + "ɛɔƐƆŋŊɖƒé’“”…–·×":
        assert font["glyf"][font.getBestCmap()[ord(letter)]].numberOfContours, letter


def test_the_fonts_fit_in_24_kb_and_carry_their_licence():
    assert sum(font.stat().st_size for font in FONTS.glob("*.woff2")) < 24_000
    assert "SIL Open Font License" in (FONTS / "OFL.txt").read_text()


def test_subsetting_what_is_no_font_says_so_and_writes_nothing(tmp_path):
    target = tmp_path / "font.woff2"
    command = [sys.executable, ROOT / "scripts" / "subset-font", FONTS / "OFL.txt", target]
    result = subprocess.run(command, capture_output=True, text=True)
    assert result.returncode == 2
    assert "cannot read" in result.stderr
    assert not target.exists()

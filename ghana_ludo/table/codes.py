"""Table codes: hard to guess, easy to read out and type."""

import re
from typing import Final

# No 0 O Q, 1 I L, 2 Z, 5 S, 8 B, G beside 6, or U V beside Y.
DIGITS: Final = "34679"
ALPHABET: Final = DIGITS + "ACDEFHJKMNPRTWXY"
LENGTH: Final = 12

LONGEST_MESSAGE: Final = 2000
_MOST_GUESSES: Final = 3
_GAP: Final = r"[\s\-\u2010-\u2015]{0,3}"
_CODE: Final = rf"(?<![A-Z0-9])(?=([{DIGITS}](?:{_GAP}[{ALPHABET}]){{{LENGTH - 1}}})(?![A-Z0-9]))"


def code_from(entropy: bytes) -> str:
    """A code of 50 bits, from 16 random bytes or more.

    It starts with a digit, which tells it from the words of a message round it.
    """
    number, first = divmod(int.from_bytes(entropy), len(DIGITS))
    code = DIGITS[first]
    while len(code) < LENGTH:
        number, letter = divmod(number, len(ALPHABET))
        code += ALPHABET[letter]
    return code


def spaced(code: str) -> str:
    """The code as it is shown, in groups of four."""
    return "-".join(code[start : start + 4] for start in range(0, len(code), 4))


def codes_in(message: str) -> list[str]:
    """What may be a code in something typed or pasted, the likeliest first."""
    found = re.findall(_CODE, message[:LONGEST_MESSAGE].upper())
    found.sort(key=lambda written: len(written.split()))
    codes = ["".join(letter for letter in written if letter in ALPHABET) for written in found]
    return list(dict.fromkeys(codes))[:_MOST_GUESSES]

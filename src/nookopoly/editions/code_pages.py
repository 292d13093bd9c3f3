"""Telling Western text from that of another code page, when both are read as Windows-1252."""

import re
from typing import Final

_NORTHERN: Final = ("åäöæøé", "äöüß", "áéíóúýþæöðø", "äöõüšž")
"""Alphabets in which three letters beyond ASCII may stand alone."""
_ALPHABETS: Final = (*_NORTHERN, "àâæçéèêëîïôœùûüÿ", "áâãàçéêíóôõú", "áéíóúñü", "àçèéíïòóúü")
_LETTER: Final = "[À-ÖØ-öø-ÿŠšŒœŽžŸ]"
_RUN: Final = re.compile(f"{_LETTER}{{2,}}")
_STRAY_SIGN: Final = re.compile(
    f"[¤¦¨¬¯¶¸¹±µ÷¼½¾¢¥§ƒˆ˜‰]{_LETTER}|{_LETTER}[¤¦¨¬¯¶¸±µ÷¼½¾¢£¥§ƒˆ˜‰¡¿]"  # noqa: RUF001
    r"|[A-Za-z][³¹£¥¿][a-zß-ÿ]"
    r"|[¡¿«»°©®ªº²³·×][¤¦¨¬¯¶¸µ¢¥§]|[¤¦¨¬¯¶¸µ¢¥§][¡¿°©®ªº²³·×]"  # noqa: RUF001
)


def foreign_at(text: str) -> int | None:
    """Where the text first holds what no Western language has, if it does."""
    for run in _RUN.finditer(text):
        around = text[max(run.start() - 1, 0) : run.start()] + text[run.end() : run.end() + 1]
        is_word = len(run[0]) > 2 and not re.search("[A-Za-z]", around)
        letters = set(run[0].lower())
        if not any(letters <= set(alphabet) for alphabet in (_NORTHERN if is_word else _ALPHABETS)):
            return run.start()
    sign = _STRAY_SIGN.search(text)
    return sign.start() if sign else None

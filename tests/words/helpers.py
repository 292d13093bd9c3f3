"""The example editions, and catalogues that no translator's tool would write."""

import struct
from functools import cache
from pathlib import Path

import nookopoly as nk

EXAMPLES = Path(__file__).parents[2] / "examples" / "editions"


@cache
def example(name):
    return nk.load_edition(EXAMPLES / f"{name}.toml")


def compiled(messages, language="xx", plural="n != 1"):
    """The bytes of a .mo file. A key is a context and the English; NUL parts plural forms."""
    header = (
        f"Language: {language}\nContent-Type: text/plain; charset=utf-8\n"
        f"Plural-Forms: nplurals=2; plural={plural};\n"
    )
    entries = {"": header} | {"\x04".join(key): text for key, text in messages.items()}
    start, table, texts = 28 + 16 * len(entries), b"", b""
    for text in [*entries, *entries.values()]:
        table += struct.pack("<2I", len(text.encode()), start + len(texts))
        texts += text.encode() + b"\0"
    head = struct.pack("<7I", 0x950412DE, 0, len(entries), 28, 28 + 8 * len(entries), 0, 0)
    return head + table + texts

"""The static files, and what each may load."""

from pathlib import Path

from fastapi import Response
from starlette.exceptions import HTTPException

TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}
PAGES = {p.name: p for p in Path(__file__).with_name("static").iterdir() if p.suffix in TYPES}
POLICY = "default-src 'self'; style-src-attr 'unsafe-inline'; frame-ancestors 'none'"
# A replay brings its own script, style and pictures. It runs in a sandboxed frame.
REPLAY_POLICY = "default-src 'self' 'unsafe-inline'; img-src 'self' data:; frame-ancestors 'none'"


async def page(name: str = "index.html") -> Response:
    if name not in PAGES:
        raise HTTPException(404)
    headers = {"Content-Security-Policy": REPLAY_POLICY if name == "replay.html" else POLICY}
    return Response(PAGES[name].read_bytes(), headers=headers, media_type=TYPES[PAGES[name].suffix])

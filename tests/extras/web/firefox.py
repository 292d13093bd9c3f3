"""A stock Firefox, driven by WebDriver BiDi. Playwright sends commands that its ESR lacks."""

import json
import re
import shutil
import subprocess
import time
from contextlib import closing, contextmanager

from tests.extras.web.helpers import PATIENCE

PREFERENCES = {
    "intl.accept_languages": "nb-NO",
    "ui.prefersReducedMotion": 0,
    "network.dns.disabled": True,  # so that it calls nobody: the tests' server has no name
}
SEEN = """(selector, text) => {
  const found = [...document.querySelectorAll(selector)].find((e) => e.textContent.includes(text));
  const { x, y, width, height } = found?.getBoundingClientRect() ?? {};
  const middle = width && [Math.round(x + width / 2), Math.round(y + height / 2)];
  return middle && found.contains(document.elementFromPoint(...middle)) && middle;
}"""


def eventually(attempt, what):
    for _ in range(PATIENCE * 20):
        if result := attempt():
            return result
        time.sleep(0.05)
    raise AssertionError(f"Still waiting for {what}")


@contextmanager
def launch(profile):
    import websocket

    program = shutil.which("firefox-esr") or shutil.which("firefox")
    assert program, "These tests need firefox-esr or firefox on PATH."
    lines = [f'user_pref("{name}", {json.dumps(value)});' for name, value in PREFERENCES.items()]
    (profile / "user.js").write_text("\n".join(lines))
    command = [program, "--headless", "--remote-debugging-port=0", "--profile", str(profile)]
    log = profile / "output.log"
    with log.open("w") as file, subprocess.Popen(command, stdout=file, stderr=file) as process:
        try:
            url = eventually(lambda: re.search(r"ws://\S+(?=\n)", log.read_text()), "Firefox")[0]
            line = websocket.create_connection(f"{url}/session", PATIENCE, suppress_origin=True)
            with closing(line):
                yield Firefox(line)
        finally:
            process.terminate()


class Firefox:
    def __init__(self, line):
        self._line, self._sent, self.errors = line, 0, []
        self.send("session.new", capabilities={})
        self.send("session.subscribe", events=["log.entryAdded"])
        self.tab = self.send("browsingContext.create", type="tab")["result"]["context"]

    def send(self, method, *, may_fail=False, **params):
        self._sent += 1
        self._line.send(json.dumps({"id": self._sent, "method": method, "params": params}))
        while (answer := json.loads(self._line.recv())).get("id") != self._sent:
            if answer["params"]["level"] == "error":
                self.errors.append(answer["params"]["text"])
        assert may_fail or answer["type"] == "success", answer
        return answer

    def open(self, url, width=1200, height=800):
        size = {"width": width, "height": height}
        self.send("browsingContext.setViewport", context=self.tab, viewport=size)
        for address in "about:blank", str(url):
            self.send("browsingContext.navigate", context=self.tab, url=address, wait="complete")

    def evaluate(self, expression, context=None):
        """Its value, or ``None`` while a page is being replaced."""
        answer = self.send(
            "script.evaluate",
            expression=f"JSON.stringify(({expression}) ?? null)",
            target={"context": context or self.tab},
            awaitPromise=False,
            may_fail=True,
        )
        return json.loads(answer.get("result", {}).get("result", {}).get("value", "null"))

    def sees(self, selector, text=""):
        """Wait until such an element is on the screen and uncovered, and give its middle."""
        call = f"({SEEN})(...{json.dumps([selector, text])})"
        return eventually(lambda: self.evaluate(call), f"{selector} with {text!r}")

    def click(self, selector, text=""):
        x, y = self.sees(selector, text)
        press = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        self._act("pointer", [{"type": "pointerMove", "x": x, "y": y}, *press])

    def type(self, keys):
        self._act("key", [{"type": t, "value": key} for key in keys for t in ("keyDown", "keyUp")])

    def _act(self, kind, actions):
        source = {"type": kind, "id": kind, "actions": actions}
        self.send("input.performActions", context=self.tab, actions=[source])
        self.send("input.releaseActions", context=self.tab, may_fail=True)  # ends a double click

"""A person at a browser."""

import shutil
from pathlib import Path

from tests.extras.web.helpers import PATIENCE

PHONE = {"width": 390, "height": 664}
WATCH = """() => {
  window.walks = [];
  const animate = Element.prototype.animate;
  Element.prototype.animate = function (path, ...rest) {
    walks.push(this.dataset.pawn ? path.map((stop) => stop.translate) : this.className);
    return animate.call(this, path, ...rest);
  };
}"""
"""Notes each animation in `walks`: a pawn's path, or the class of a die or a card."""


def expect(actual):
    """Playwright's, which only the heavy tests may need."""
    from playwright.sync_api import expect

    expect.set_options(timeout=PATIENCE * 1000)
    return expect(actual)


class Visitor:
    """A browser context of its own, which keeps all that it sent and received."""

    def __init__(self, browser, url, width=1000, height=600, **options):
        self.context = browser.new_context(viewport={"width": width, "height": height}, **options)
        self.context.set_default_timeout(PATIENCE * 1000)
        self.page, self.requests, self.finished, self.errors = self.context.new_page(), [], [], []
        self.context.on("request", lambda request: self.requests.append(request))
        self.context.on("requestfinished", lambda request: self.finished.append(request))
        self.page.on("pageerror", lambda error: self.errors.append(error))
        self.page.on("console", lambda m: "Policy" in m.text and self.errors.append(m.text))
        self.page.goto(str(url))

    def received(self):
        """The headers and the body of every response."""
        texts = []
        for response in [request.response() for request in [*self.finished]]:
            texts += [str(response.headers), "" if response.status == 204 else response.text()]
        return texts

    def at(self, ply):
        expect(self.page.locator("#game")).to_have_attribute("data-ply", str(ply))

    def click(self, name):
        self.page.get_by_role("button", name=name).first.click()

    def sees(self, selector, text):
        expect(self.page.locator(selector)).to_contain_text(text, use_inner_text=False)
        expect(self.page.locator(selector).first).to_be_visible()

    def sees_whole(self, selector):
        """It is on the screen, without scrolling."""
        expect(self.page.locator(selector)).to_be_in_viewport(ratio=0.99)

    def barriers(self):
        """What axe-core finds wrong with the page, by WCAG's rules and its own."""
        tsc = shutil.which("tsc")
        assert tsc, "This test needs the npm packages axe-core and typescript, with tsc on PATH."
        axe = Path(tsc).parents[1] / "axe-core/axe.min.js"
        self.page.evaluate(f"() => {{ if (!window.axe) {{ {axe.read_text('utf-8')} }} }}")
        found = self.page.evaluate("axe.run({resultTypes: ['violations'], iframes: false})")
        return [
            (each["id"], node["html"]) for each in found["violations"] for node in each["nodes"]
        ]


def visits(browser, **usual):
    """For a fixture: a function that opens an address. No page may have had an error."""
    visitors = []

    def visit(url, **options):
        visitors.append(Visitor(browser, url, **usual | options))
        return visitors[-1]

    yield visit
    for visitor in visitors:
        visitor.context.close()
    assert not [error for visitor in visitors for error in visitor.errors]


def link(client, key):
    return client.base_url.join(f"/play.html#{key}")

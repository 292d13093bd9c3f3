"""A JupyterLab of our own on the loopback address, with its settings in a folder of its own."""

import json
import os
import secrets
import subprocess
import sys
import time
from contextlib import contextmanager

import nbformat

SETTINGS = {
    "@jupyterlab/apputils-extension/notification": {"fetchNews": "false"},
    "@jupyterlab/notebook-extension/tracker": {"windowingMode": "none"},
}


@contextmanager
def jupyter_lab(folder, source, **settings):
    """Gives the address of a notebook with one cell."""
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    cells = [nbformat.v4.new_code_cell(source)]
    notebook = nbformat.v4.new_notebook(cells=cells, metadata={"kernelspec": kernel})
    nbformat.write(notebook, folder / "game.ipynb")
    for name, values in (SETTINGS | settings).items():
        path = folder / "JUPYTERLAB_SETTINGS" / f"{name}.jupyterlab-settings"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps(values))
    homes = ["JUPYTER_CONFIG", "JUPYTER_DATA", "JUPYTER_RUNTIME"]
    homes += ["JUPYTERLAB_SETTINGS", "JUPYTERLAB_WORKSPACES"]
    places = {f"{home}_DIR": str(folder / home) for home in homes}
    token = secrets.token_hex()
    options = [
        *("--no-browser", "--allow-root", "--ip=127.0.0.1", "--port=0"),
        "--LabApp.extension_manager=readonly",
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
        "--LanguageServerManager.autodetect=False",
    ]
    with (folder / "log.txt").open("w") as log:
        server = subprocess.Popen(
            [sys.executable, "-m", "jupyterlab", *options],
            cwd=folder,
            env=os.environ | places | {"JUPYTER_TOKEN": token, "IPYTHONDIR": str(folder)},
            stdout=log,
            stderr=log,
        )
    try:
        for _ in range(1200):
            if any((folder / "JUPYTER_RUNTIME").glob("jpserver-*-open.html")):
                break
            assert server.poll() is None, (folder / "log.txt").read_text()
            time.sleep(0.1)
        [info] = (folder / "JUPYTER_RUNTIME").glob("jpserver-*.json")
        port = json.loads(info.read_text())["port"]
        yield f"http://127.0.0.1:{port}/doc/tree/game.ipynb?token={token}"
    finally:
        server.terminate()
        server.wait(60)


def run_cell(page, address):
    page.set_default_timeout(60_000)
    page.goto(address)
    page.get_by_text("Python 3 (ipykernel) | Idle").wait_for()
    page.locator("#jupyterlab-splash").wait_for(state="detached")
    page.locator(".jp-Notebook .cm-content").first.press("Control+Enter")
    output = page.locator(".nookopoly, .jp-OutputArea-output pre").first
    assert "nookopoly" in (output.get_attribute("class") or ""), output.inner_text()
    return page.locator(".nookopoly")

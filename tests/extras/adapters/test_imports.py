"""Each adapter needs its own extra, and no other."""

import subprocess
import sys

import pytest

PEERS = {"gymnasium", "numpy", "pettingzoo", "pyspiel"}


def run(code, without=()):
    hide = f"import sys; sys.modules.update(dict.fromkeys({[*without]}))"
    return subprocess.run([sys.executable, "-c", f"{hide}; {code}"], capture_output=True, text=True)


def test_the_package_alone_imports_no_extra():
    assert run(f"import nookopoly.adapters; print({PEERS} & set(sys.modules))").stdout == "set()\n"


@pytest.mark.parametrize(
    ("module", "extra"),
    [
        ("encoding", "gymnasium"),
        ("gymnasium", "gymnasium"),
        ("pettingzoo", "pettingzoo"),
        ("openspiel", "openspiel"),
        ("vector", "gymnasium,fast"),
        ("stable_baselines", "sb3"),
    ],
)
def test_a_missing_extra_says_what_to_install(module, extra):
    error = run(f"import nookopoly.adapters.{module}", without=PEERS).stderr.splitlines()[-1]
    assert error.startswith("ModuleNotFoundError")
    assert error.endswith(f'pip install ".[{extra}]"')


@pytest.mark.parametrize(
    ("module", "needed"), [("gymnasium", "gymnasium"), ("openspiel", "pyspiel")]
)
def test_an_adapter_needs_no_other_peer(module, needed):
    result = run(f"import nookopoly.adapters.{module}", without=PEERS - {"numpy", needed})
    assert result.returncode == 0, result.stderr


def test_only_a_picture_needs_its_extra():
    code = """import gymnasium
from gymnasium.utils.env_checker import check_env
from nookopoly.adapters.gymnasium import env
check_env(env())
game = gymnasium.make("Nookopoly-v1", render_mode="rgb_array")
game.reset()
print(game.step(0)[1])
game.render()"""
    result = run(code, without={"PIL", "resvg_py"})
    assert result.stdout.endswith("\n0.0\n")
    assert result.stderr.splitlines()[-1].endswith('pip install ".[png]"')

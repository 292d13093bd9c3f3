# Sourced from the top folder: makes .venv if need be, with uv in it, and puts it on PATH.
[ -x .venv/bin/python ] || python3 -m venv .venv
export VIRTUAL_ENV="$PWD/.venv" PATH="$PWD/.venv/bin:$PWD/.venv/node/node_modules/.bin:$PATH"
[ -x .venv/bin/uv ] || python -m pip install -q uv

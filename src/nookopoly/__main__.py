"""``python -m nookopoly``."""

import sys

from nookopoly.cli import main

if __name__ == "__main__":
    sys.exit(main())

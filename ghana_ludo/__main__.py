"""`python -m ghana_ludo` is the `ghana-ludo` command."""

import sys

from ghana_ludo.cli import main

if __name__ == "__main__":
    sys.exit(main())

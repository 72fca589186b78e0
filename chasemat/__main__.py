"""`python -m chasemat` is the `chasemat` command."""

import sys

from chasemat.cli import main

sys.exit(main())

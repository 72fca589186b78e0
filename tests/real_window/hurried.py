"""The `chasemat` command with no odds and with shorter waits, for tests that are about neither."""

import sys

from chasemat.cli import main
from chasemat.play.odds.live import LiveOdds
from chasemat.ui.displays import table_place
from chasemat.ui.screens.chase import live

LiveOdds.ask = lambda *_: None
table_place.LOOK_EVERY /= 3
live._SETTLING /= 3
sys.exit(main())

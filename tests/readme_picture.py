"""`python -m tests.readme_picture` exports the highlights at the top of the README."""

from pathlib import Path

from chasemat.export import export_chase
from chasemat.files.scenario.reader import read_scenario
from chasemat.play.headless import play_out
from chasemat.play.session import Session
from chasemat.play.table_feed import view_to_export

SCENARIO, SEED = "cutpurse", 4
OUT = Path(__file__).parent.parent / "docs" / "pictures" / "chase.gif"

if __name__ == "__main__":
    session = Session.start(read_scenario(SCENARIO).scenario, SEED)
    play_out(session)
    export_chase(view_to_export(session.moment, "table"), OUT, force=True, highlights=True)
    print(f"{OUT}: {OUT.stat().st_size:,} bytes")

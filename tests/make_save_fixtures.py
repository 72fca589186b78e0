"""Make the fixture folder of the current save format: `python -m tests.make_save_fixtures`.

Run it once, when the format is released. It plays random chases of every rule set, and keeps each that shows
a new kind of event or stops at a new kind of question. Running it again adds only those chases of
rare_events.py that the folder lacks. An existing save is never written again.
"""

import json
import re
import sys
from pathlib import Path
from random import Random

from chasemat.api import Chase
from chasemat.core.events import KINDS
from chasemat.core.prompts import Choice
from chasemat.files.disk import bundled
from chasemat.files.disk.file_names import file_stem
from chasemat.files.saves.format import FORMAT
from chasemat.files.saves.writer import SaveWriter
from chasemat.files.scenario.reader import read_scenario
from chasemat.play.session import Session
from tests.chases import RULES, VIEWS, fumble, random_scenario
from tests.rare_events import RARE

FIXTURES = Path(__file__).parent / "fixtures"
COMMANDS = 40  # in each chase
_FACTS = ("name", "members", "at", "status", "how", "partner", "fatigue", "held", "carrier", "initiative")


def figures(state):
    return [
        f"{f.name}, {f.status}, {f.how}, {f.at}, {'seen' if f.seen else 'unseen'}"
        for f in state.figures.values()
    ]


def expected(session):
    moment, waiting = session.moment, session.waiting()
    views = {view: figures(moment.page(view).state) for view in VIEWS}
    asks = {"asks": [waiting.prompt.figure, waiting.prompt.purpose]} if waiting else {}
    return {"open prompt": moment.step.open, "state": Chase(moment).state(), **views, **asks}


def course(session):
    """A line for each step that changed something: the round, and what became of whom."""

    def facts(state):
        found = {"chase": {"over": state.over, "obstacles": [each.at for each in state.obstacles]}}
        for figure in state.figures.values():
            found[figure.id] = {name: getattr(figure, name) for name in _FACTS} | {
                "until": [[each.condition.name, each.until] for each in figure.conditions]
            }
        return found

    lines, before = [], {}
    for moment in session.moment.after():
        after = facts(moment.state)
        changes = [f"{who} is removed" for who in before if who not in after]
        for who, now in after.items():
            if new := [f"{k}={v}" for k, v in now.items() if before.get(who, {}).get(k, ...) != v]:
                changes.append(f"{who} {' '.join(new)}")
        if changes:
            lines.append(f"step {moment.depth}, round {moment.state.round}: {'; '.join(changes)}")
        before = after
    return lines


def write_by_name(path, kept):
    lines = (f" {json.dumps(name)}: {json.dumps(kept[name], ensure_ascii=False)}" for name in sorted(kept))
    path.write_bytes(("{\n" + ",\n".join(lines) + "\n}\n").encode())


def kinds(session):
    steps = (step for record in session.records for step in getattr(record, "steps", ()))
    return {type(event).__name__ for step in steps for event in step.events}


def scenarios(seeds):
    yield from (read_scenario(name).scenario for name in bundled.scenarios())
    yield from (random_scenario(Random(seed), rules) for seed in range(seeds) for rules in RULES)


def make(folder, seeds=100):
    folder.mkdir()
    kept, courses, logs, shown = {}, {}, {}, set()

    def keep(name, session):
        if name not in kept:
            SaveWriter.create(folder / name, session.header, session.records).close()
            kept[name], courses[name] = expected(session), course(session)

    for seed, scenario in enumerate(scenarios(seeds)):
        session, luck = Session.start(scenario, seed), Random(seed)
        for _ in range(COMMANDS):
            fumble(luck, session)
            if waiting := session.waiting():
                prompt = waiting.prompt
                asked = file_stem(f"{prompt.purpose} choice") if isinstance(prompt, Choice) else "roll"
                keep(f"{scenario.rules}-at-{asked}.chase", session)
        if new := {(scenario.rules, kind) for kind in kinds(session)} - shown:
            shown |= new
            keep(name := f"{scenario.rules}-{seed}.chase", session)
            if not any(each.startswith(scenario.rules) for each in logs):  # one log for each rule set
                logs[name] = Chase(session.moment).story("gm").split("\n")
    write_by_name(folder / "expected.json", kept)
    write_by_name(folder / "courses.json", courses)
    write_by_name(folder / "logs.json", logs)


def add_rare(folder):
    kept, courses = (json.loads((folder / name).read_bytes()) for name in ("expected.json", "courses.json"))
    for name in RARE.keys() - kept.keys():
        session = RARE[name]().session
        SaveWriter.create(folder / name, session.header, session.records).close()
        kept[name], courses[name] = expected(session), course(session)
    write_by_name(folder / "expected.json", kept)
    write_by_name(folder / "courses.json", courses)


def not_held(folder):
    """The kinds of event that no save in the folder holds."""
    ours = {name for name, kind in KINDS.items() if kind.__module__.startswith("chasemat.")}  # not the toys'
    saves = (path.read_text(encoding="utf-8") for path in folder.glob("*.chase"))
    return ours - {name for text in saves for name in re.findall(r'"event":"(\w+)"', text)}


if __name__ == "__main__":
    folder = Path(sys.argv[1]) if sys.argv[1:] else FIXTURES / f"format-{FORMAT}"
    if not folder.exists():
        make(folder)
    add_rare(folder)
    print("Events that no save holds:", ", ".join(sorted(not_held(folder))) or "none")

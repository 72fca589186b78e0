"""Reading a stat block as the `stats` of a scenario's figure."""

from textwrap import indent

from chasemat.files.scenario.reader import read_scenario


def under_stats(folder, text, head="", bar="|"):
    """The sheet and the warnings. `stats` is on line 6. With no `bar`, YAML makes keys of the text."""
    path = folder / "chase.yaml"
    figures = "figures:\n  - {name: Other, side: pursuing}\n  - name: Subject\n    side: fleeing\n"
    path.write_text(f"{head}\n{figures}    stats: {bar}\n{indent(text, ' ' * 6)}\n", encoding="utf-8")
    reading = read_scenario(path)
    return reading.scenario.figures[1], list(reading.warnings)

"""YAML's syntax errors, put as the slip of the hand that most likely caused them."""

import re
from typing import Any

import yaml

NO_BREAK = r"[\xa0\u2000-\u200a\u202f\u3000]"
NO_BREAK_ADVICE = "this line has no-break spaces, as text from a web page does. Retype them as plain spaces."

_KEY = r"\s*(?:- +)?[\w -]{1,40}"
# Each is tried on the line where the parser stopped, then on the line where the broken thing began.
_SLIPS = (
    (r"\s*```", "the ``` lines around a pasted example are not part of it. Take them out."),
    (r" *(- *)?\t", "this line is indented with a tab. Use spaces."),
    (rf"(?:[ -]*|{_KEY}:){NO_BREAK}", NO_BREAK_ADVICE),
    (rf"{_KEY}:[^\s/\\]", "put a space after the colon."),
    (r"\s*-[^\s\d-]", "put a space after the dash."),
    (r"\s*[–—•]\s", 'an entry in a list starts with a plain hyphen, "- ".'),
    (r"[^#]*\{[^}#]*\s#.*\}", "a # starts a comment. Put quotes around the value that has one."),
    (
        rf'{_KEY}: +"[^"]*\\',
        "inside double quotes a backslash is special. Use single quotes, or / in a path.",
    ),
    (
        rf"""{_KEY}: +(?:"[^"]*"|'[^']*') *[^\s#]""",
        "text that starts with a quote mark must end with it. Put the other kind of quotes around it all.",
    ),
    (rf"""{_KEY}: +(?:"[^"]*|'[^']*)$""", "a quote is opened here and never closed."),
    (rf"""{_KEY}: +[^\s"'{{\[#][^#]*:(\s|$)""", "text with a colon in it needs quotes around it."),
    (
        rf"{_KEY}: +(?:[@`%*&!,]|[-?] |[|>] *[^\s#+-]|\[[^\]]*\] *[^\s#])",
        "text that starts with a punctuation mark needs quotes around it.",
    ),
)


def explain(error: yaml.MarkedYAMLError, lines: list[str], open_bracket: int | None) -> tuple[int, str]:
    """The line to look at, and what to do there. `open_bracket` is the line of an unclosed { or [."""
    marks = [mark.line for mark in (error.problem_mark, error.context_mark) if mark]
    suspects = [min(line, len(lines) - 1) for line in marks]
    stop, start = error.problem_mark, error.context_mark
    in_scanner = isinstance(error, yaml.scanner.ScannerError)
    stray_colon = in_scanner and not start and _character(lines, stop) == ":"
    if stray_colon:
        # A line that lacks its ": " runs on into the next, where the parser then stops.
        suspects.append(max(suspects[0] - 1, 0))
    for index in suspects:
        for pattern, advice in _SLIPS:
            if re.match(pattern, lines[index][:500]):
                return index + 1, advice
    # Text that began on an earlier line, and is neither quoted nor a block, was taken for a key.
    if in_scanner and start and stop and start.line < stop.line and _character(lines, start) not in "\"'|>":
        return suspects[-1] + 1, 'this line needs a key and a colon, as in "name: Guard".'
    if open_bracket and not in_scanner:
        return open_bracket, (
            "the { or [ here is not closed, or a comma is missing inside it. "
            "Text with a colon or a bracket in it needs quotes."
        )
    if not in_scanner or not start:
        return suspects[0] + 1, (
            "this line does not fit under the one above. Keys that belong together need the same indent, "
            "and each a colon and a space."
        )
    advice = f"this is not valid YAML ({error.problem}). Text with punctuation may need quotes."
    return suspects[-1] + 1, advice


def _character(lines: list[str], mark: Any) -> str:
    """Empty at the end of a line or of the file."""
    return lines[mark.line][mark.column : mark.column + 1] if mark and mark.line < len(lines) else ""

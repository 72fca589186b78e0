"""Taking the markup of web pages, Markdown and PDFs out of a stat block's text."""

import html
import re

from chasemat.core.reading import values

_CLEANING = (
    (r"(?s)<!--.*?-->|%%.*?%%|\{#[\w-]+\}", " "),  # comments and anchors, which a page does not show
    (r"\[\[[^\[\]|]{0,300}\|([^\[\]]{0,80})\]\]", r"\1"),  # a wiki's link, which shows its last part
    (r"(?<![^\s>])- (?=\*\*)|(?<!\S)(?:>+|#+(?!\S))", " "),
    (r"<(?:br|/p|/div|/tr|/li|/h[1-6]|hr)\b[^<>]*>", "\n"),
    (r"</?[a-zA-Z][^<>]{0,300}>|\{\{[\w,]*|\}\}|:?-{3,}:?|:-+:?|-+:|::|\*\*+|__+|[|\\†‡•]|```\w*", " "),
    (r"\[([^\[\]]{0,80})\]\([^()\s]*(?:\([^()]*\)[^()\s]*)?(?: \"[^\"]*\")?\)", r"\1"),
    (r"\[\[(?:[^\[\]]{0,80} (?= ))?([^\[\]]{0,80})\]\]", r"\1"),
    (r"(?<!\")\*|\*(?![0-9])|_|(?m:^(?:[ \t>#]|- (?=\W*[A-Za-z]))+)", " "),
    (r"[^\S\n]+", " "),
    (r" ?\n\s*", "\n"),
    (r"(?<=[a-z])-[\n ](?=[a-z])", ""),
    (
        r"\b(S) (tr|TR)\b|\b(D) (ex|EX)\b|\b(C) (on|ON|ha|HA)\b|\b(I) (nt|NT)\b|\b(W) (is|IS)\b",
        r"\1\2\3\4\5\6\7\8\9\10",
    ),
    # Pathfinder gives a second set of numbers, for when the spells wear off, before the real ones.
    (r"(?is)\bbase statistics\b.{0,1500}?(?=\bstatistics\b\W*str)", " "),
)


def cleaned(pasted: str) -> str:
    text = re.sub("[\xad\u200b-\u200d\u2060\ufeff]\n?", "", "\n".join(html.unescape(pasted).splitlines()))
    text = text.translate(str.maketrans("″”“′’‘", "\"\"\"'''", "¹²³"))
    text = "\n".join(values.signs(line) for line in text.split("\n"))
    for pattern, replacement in _CLEANING:
        text = re.sub(pattern, replacement, text)
    return text.strip()

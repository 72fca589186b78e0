import pytest

from tests.files.typed import PAIR, hound


def listed(key, item, times):
    return f"{key}: [{', '.join([item] * times)}]\n"


def multiplying(wrap):
    """Thirty lines, each with nine uses of the one before."""
    uses = (", ".join([f"*a{n}"] * 9) for n in range(30))
    return "a0: &a0 {k: v}\n" + "".join(f"a{n}: &a{n} {wrap % use}\n" for n, use in enumerate(uses, 1))


CARD = "{title: A, effect: {gain: 1}}"
SKILLS = [f"{a}{b}{c} 1" for a in "abcde" for b in "abcde" for c in "abcde"]
OVER = {
    "bytes": (PAIR + "#" * 2**20, "1 MB"),
    "values": (listed("notes", "1", 100_000), "100,000 values"),
    "aliases": (multiplying("[%s]"), "100,000 values"),
    "merge keys": (multiplying("{<<: [%s]}"), "100,000 values"),
    "aliased text": (f"notes: &a {'x' * 500_000}\n" + listed("deck", "*a", 50_000), "2,000,000 characters"),
    "list in itself": ("figures: &a [*a]", "inside the very thing"),
    "merge of itself": ("figures: &a {<<: *a}", "inside the very thing"),
    "nesting": ("notes: " + "[" * 500_000, "20 levels"),
    "block nesting": ("- " * 400_000, "20 levels"),
    "nesting by alias": (
        "".join(f"a{n}: &a{n} [{f'*a{n - 1}' if n else ''}]\n" for n in range(21)),
        "20 levels",
    ),
    "count": (hound("count: 64"), "at most 64 figures"),
    "huge count": (hound("count: 999999999"), "1 to 64"),
    "figures": (hound() + "".join(f"  - {{name: {n}, side: fleeing}}\n" for n in range(63)), "64 figures"),
    "movement": (hound("movement: 1210 ft"), "120 points"),
    "skills": (hound(f"skills: {', '.join(SKILLS[:101])}"), "100 skills"),
    "listed skills": (hound(f"skills: [{', '.join(SKILLS[:101])}]"), "100 skills"),
    "obstacles": (PAIR + listed("obstacles", "9", 1001), "1,000 obstacles"),
    "cards": (PAIR + listed("deck", CARD, 301), "300 cards"),
}


@pytest.mark.parametrize("limit", OVER)
def test_over_a_limit(refusal, limit):
    text, words = OVER[limit]
    message = refusal(text)
    assert message.startswith("chase.yaml")
    assert words in message


def test_at_the_limits(read):
    text = hound("count: 63", "movement: 1200 ft") + f"obstacles: {list(range(1000))}\n"
    scenario = read((text + listed("deck", CARD, 200)).ljust(2**20 - 100, "#")).scenario
    assert (len(scenario.figures), len(scenario.obstacles), len(scenario.deck)) == (64, 1000, 200)
    assert scenario.figures[-1].movement == 120

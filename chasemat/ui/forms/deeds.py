"""The forms for a deed: its own, the list of a figure's deeds, and the question of its damage."""

from collections.abc import Callable, Sequence
from functools import partial

from chasemat.core.deeds import ReadyDeed, Trial
from chasemat.core.effects import MOST_DAMAGE, Damage, Effect
from chasemat.core.phrases import capital
from chasemat.core.reading import values
from chasemat.files.scenario.deed_keys import read_deed, ready_deeds, write_deed
from chasemat.files.scenario.keyed import Options
from chasemat.files.scenario.parts import flat_texts
from chasemat.play.deeds import with_deed
from chasemat.rules import DEED_GLYPHS, deed_outcome, form_fields
from chasemat.ui.dialogs.dialog import Pick, ask
from chasemat.ui.dialogs.form import Amount, Form, Row, words
from chasemat.ui.screen import Host

_NEW = ReadyDeed("shot", "Bow", Effect(damage=Damage(1, 6)), trial=Trial(attack=0))
_OTHERWISE = ("damage", "held", "condition")  # the effects of the other result that have a row
_USUAL_TOTALS = range(1, 20)


class DeedForm(Form):
    """A key that has no row stays as it is. `done` may raise ChaseError."""

    label_width = 290

    def __init__(
        self,
        app: Host,
        options: Options,
        deed: ReadyDeed,
        done: Callable[[ReadyDeed], object],
        remove: Callable[[], object] | None = None,
    ) -> None:
        self._game, self._done, self._remove = options.game, done, remove
        rules, written = options.rule_set, write_deed(deed, options.keys)
        texts = flat_texts(written) | ({"attack": f"{written['attack']:+}"} if "attack" in written else {})
        costs = {cost: cost for cost in dict.fromkeys((*rules.COSTS, deed.cost))}
        otherwise = form_fields("deed", "otherwise", rules)
        rows = [
            Row("name", "Name"),
            Row("kind", "Kind", words("shot", "spell", "other")),
            Row("cost", "Cost", {cost.removesuffix(" action"): cost for cost in costs}),
            Row("targets", "Usual targets"),
            Row("range", "Range"),
            Row("helps", "Meant for", {"foes": "", "friends": "yes"}),
            Row("attack", "Bonus to hit"),
            Row("check", "Or its own check"),
            Row("save", "Or the target's save"),
            Row("again", "Rolled again each turn"),
            Row("leaves", "Word for one put out"),
            *(Row(*field) for field in form_fields("deed", "effect", rules) if field[1]),
            *(Row(*field) for field in otherwise if field[0].partition(".")[2] in _OTHERWISE),
        ]
        self._unshown = {name: text for name, text in texts.items() if all(row.name != name for row in rows)}
        super().__init__(app, "A deed", rows, texts)

    def texts(self) -> dict[str, str]:
        return self._unshown | {name: text for name, text in super().texts().items() if text.strip()}

    def accept(self) -> None:
        self._done(read_deed(self.fields().whole, self._game))

    def hint(self) -> str:
        return (
            "Give one roll or none. Damage is typed as 1d8+3 or half of 8d6, and a condition as slower for "
            "3 rounds. For a save that comes again, type yes. Otherwise is a miss, or a save that is made."
        )

    def extras(self) -> Sequence[Pick]:
        def remove() -> None:
            assert self._remove
            self.dismiss()
            self._remove()

        return [Pick("Remove", remove, glyph="bin")] if self._remove else []


def open_own_deeds(
    app: Host, options: Options, deeds: tuple[ReadyDeed, ...], done: Callable[[tuple[ReadyDeed, ...]], object]
) -> None:
    """`done` is given all of the figure's deeds, once one is added, changed or removed."""
    rules = options.rule_set

    def edit(deed: ReadyDeed, is_new: bool) -> None:
        def keep(changed: ReadyDeed) -> None:
            done(with_deed(deeds, changed, "" if is_new else deed.name))

        remove = partial(done, tuple(each for each in deeds if each is not deed))
        app.open_dialog(DeedForm(app, options, deed, keep, None if is_new else remove))

    def pick(deed: ReadyDeed, is_new: bool) -> Pick:
        does = capital(deed_outcome(deed, rules, rules.BOARD))
        return Pick(deed.name, partial(edit, deed, is_new), does, DEED_GLYPHS[deed.kind])

    ready = [pick(deed, True) for deed in ready_deeds(options.game)]
    picks = [
        *(pick(deed, False) for deed in deeds),
        Pick("New deed…", partial(edit, _NEW, True), glyph="plus"),
        Pick("From a ready-made one…", partial(ask, app, "Which deed?", ready), glyph="copy"),
    ]
    ask(app, "Its own deeds", picks, "They are kept with its sheet, and come first in its menu.", cell=480)


def ask_damage(app: Host, title: str, damage: Damage, done: Callable[[int | None], object]) -> None:
    """`done` gets the total before any halving, or None to have the dice rolled."""
    roll = f"Roll {damage.replace(half=False)}"

    def read(text: str) -> None:
        done(None if text.strip() in ("", roll) else values.whole_number(text, 0, MOST_DAMAGE))

    label = "Before halving" if damage.half else "Damage"
    app.open_dialog(Amount(app, title, label, "", [roll, *map(str, _USUAL_TOTALS)], read))

"""A scenario that is open in the editor: its file, its picture, and the way out without losing it."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from chasemat.core.errors import ChaseError
from chasemat.core.scenario import Scenario
from chasemat.core.state import State
from chasemat.files.disk.file_names import file_stem
from chasemat.files.disk.folders import exports_folder
from chasemat.files.disk.writing import Taken, unused
from chasemat.files.library.drafts import Draft, DraftFile, Origin
from chasemat.files.library.own_scenarios import keep_scenario, version_of
from chasemat.files.pictures.missing import without_stand_ins
from chasemat.mat.animation.camera import Lens
from chasemat.mat.animation.stage import Stage
from chasemat.mat.layout import PLAYING
from chasemat.mat.painter import Painter
from chasemat.play import edits, opening
from chasemat.play.commands import Edit
from chasemat.play.history import Moment
from chasemat.play.planning import cast
from chasemat.play.planning.plan import Plan
from chasemat.ui.dialogs.dialog import Dialog, Pick, ask
from chasemat.ui.dialogs.files import choose_new_file
from chasemat.ui.screen import Host
from chasemat.ui.screens.edit_forms import middle_of
from chasemat.ui.screens.pointer import pan
from chasemat.ui.screens.set_up import SetUp

_DRAFT_EVERY = 1.0  # seconds, while a form is being filled in


class _Foreseen(Exception):
    """Stops a form at the change that it would make, before anything else comes of it."""

    def __init__(self, plan: Plan) -> None:
        self.plan = plan


def _places(state: State) -> set[int]:
    """The places of everything that lies along the route."""
    places = {each.at for each in state.obstacles} | {zone.start for zone in state.zones}
    places |= {way.start for way in state.ways}
    return places | {state.goal.at} if state.goal else places


class Editing(SetUp):
    """A scenario with no path is new or a copy, and is saved among the GM's own scenarios."""

    shows_secrets = True

    def __init__(self, app: Host, plan: Plan, path: Path | None) -> None:
        super().__init__(app, plan)
        self.path = path
        self._version, self._rules = version_of(path) if path else "", plan.scenario.rules  # of that file
        self._kept: Scenario | None = plan.scenario  # as it was opened, or last saved
        self._draft = DraftFile()
        self._given_up = False  # the GM chose to leave whatever is not saved
        self._typed: Scenario | None = None  # as an open form would leave it
        self._foreseeing, self._next_look = False, 0.0
        self.stage = self._new_stage(Lens(slide=0))

    @property
    def changed(self) -> bool:
        return self.scenario != self._kept

    def take(self, plan: Plan) -> None:
        if self._foreseeing:
            raise _Foreseen(plan)
        super().take(plan)

    def follow_typing(self, now: float) -> None:
        """Call this while idle. The draft holds the scenario as an open form would leave it."""
        forms = [each for each in self.app.dialogs if isinstance(each, Dialog) and each.changed()]
        if forms and now < self._next_look:
            return
        self._next_look = now + _DRAFT_EVERY if forms else 0.0
        if (typed := self._foresee(forms[0]) if forms else None) != self._typed:
            self._typed = typed
            self._keep_draft()

    def count(self, group: cast.Group, number: int) -> None:
        if number:
            super().count(group, number)
        else:
            self.send(edits.remove_figures(self.state, group.members))

    def send(self, edit: Edit) -> None:
        """Whatever it puts on a new place is brought into view."""
        before = _places(self.state)
        super().send(edit)
        for at in sorted(_places(self.state) - before)[:1]:
            camera = self.stage.shot.camera
            if not camera.left < at < camera.left + camera.spaces - 2:
                pan(self, at - middle_of(self))

    def restyle(self) -> None:
        self.stage = self._new_stage(self.stage.painter.lens)

    def set_lens(self, lens: Lens) -> None:
        """The mat never slides back past the start."""
        self.stage.painter.lens = lens.replace(slide=max(0, lens.slide or 0))
        self.stage.finish()
        self.app.refresh()

    def resume(self, draft: DraftFile, origin: Origin) -> None:
        """The scenario on the mat is this draft's, and is not saved."""
        self._draft, self._kept = draft, None
        self.path, self._version, self._rules = origin
        try:
            draft.hold()
        except OSError:  # another window has just taken it up
            self._draft = DraftFile()
            self._keep_draft()

    def close(self) -> None:
        super().close()
        if self._given_up:
            self._draft.discard()
        self._draft.release()

    def save(self, path: Path | None = None) -> None:
        self._save(path or self.path, "" if path else self._version, lambda: None)

    def save_as(self) -> None:
        folder = self.path.parent if self.path else exports_folder()
        choose_new_file(self.app, "Save as", folder / f"{file_stem(self.scenario.title)}.yaml", self.save)

    def leave(self, then: Callable[[], object], verb: str = "leave") -> None:
        def go() -> None:
            self._given_up = True
            then()

        if not self.changed:
            go()
            return
        picks = (
            Pick(f"Save and {verb}", partial(self._save, self.path, self._version, go), glyph="save"),
            Pick(f"{verb.capitalize()} without saving", go),
        )
        ask(self.app, "This scenario is not saved", picks, cell=440, focus=0)

    def play(self) -> None:
        def begin() -> None:
            self.app.show_chase(opening.new_chase(without_stand_ins(self.plan.finished())))

        self.leave(begin, "play")

    def _become(self, plan: Plan) -> None:
        self.plan, self._typed = plan, None
        self.stage.show(Moment.opening(plan.scenario).gm)
        self.app.refresh()
        self._keep_draft()

    def _foresee(self, form: Dialog) -> Scenario | None:
        self._foreseeing = True
        try:
            with suppress(ChaseError):
                form.send_so_far()
        except _Foreseen as change:
            return change.plan.scenario
        finally:
            self._foreseeing = False
        return None

    def _keep_draft(self) -> None:
        self._given_up = False
        if (scenario := self._typed or self.scenario) == self._kept:
            self._draft.discard()
            return
        try:
            self._draft.write(Draft(scenario, Origin(self.path, self._version, self._rules)))
        except ChaseError as refusal:  # the editing can go on all the same
            self.app.say(str(refusal))

    def _save(self, path: Path | None, seen: str | None, then: Callable[[], object]) -> None:
        """It saves over the version `seen` of the file. If that is None, it saves over any version."""
        other_rules = self.scenario.rules != self._rules
        try:
            self.path, self._version, old = keep_scenario(self.plan.finished(), path, seen, other_rules)
        except Taken as clash:
            assert path
            self._ask_which_stays(path, str(clash), then)
            return
        self._kept, self._rules = self.scenario, self.scenario.rules
        self._keep_draft()
        copy = f" The file as it was is kept beside it, as {old.name}." if old else ""
        words = f"Saved as {self.path}, and listed on the start screen.{copy}"
        then()
        self.app.say(words)

    def _ask_which_stays(self, path: Path, cause: str, then: Callable[[], object]) -> None:
        copy = unused(path)
        picks = (
            Pick("Save mine as a copy", partial(self._save, copy, "", then), copy.name, "copy"),
            Pick("Save over it", partial(self._save, path, None, then), "Theirs is kept beside it", "save"),
        )
        ask(self.app, "This file has changed", picks, cause, cell=480, focus=0)

    def _new_stage(self, lens: Lens) -> Stage:
        painter = Painter(self.app.size, "gm", PLAYING)
        painter.lens, painter.caption = lens, "Editing"
        return Stage(painter, Moment.opening(self.scenario).gm)

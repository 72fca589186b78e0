"""The forms that only the editor has. Those that a chase in play shares are in edit_forms.py."""

from functools import partial

from chasemat.core.cards import Card
from chasemat.core.scenario import LAST_SPACE, Zone
from chasemat.files.library.party import Party, load_parties
from chasemat.mat.boards.ground import feet_on_mat
from chasemat.play import edits
from chasemat.play.planning import changes
from chasemat.play.planning.losses import left_out
from chasemat.play.planning.plan import Plan
from chasemat.ui.dialogs.dialog import Pick, ask
from chasemat.ui.forms.cards import CardForm, CardList
from chasemat.ui.forms.options import OptionsForm, StoryForm
from chasemat.ui.forms.route import LandForm
from chasemat.ui.screens.edit_forms import open_obstacle
from chasemat.ui.screens.editor.editing import Editing
from chasemat.ui.screens.set_up import party_words

_APART = 60  # feet from one new thing to the next


def open_story(editing: Editing) -> None:
    editing.app.open_dialog(StoryForm(editing.app, editing.scenario, editing.change))


def open_options(editing: Editing) -> None:
    form = OptionsForm(
        editing.app, editing.scenario, lambda new: editing.take(editing.plan.with_options(new))
    )
    editing.app.open_dialog(form)


def open_rules(editing: Editing) -> None:
    def change(plan: Plan) -> None:
        if not (lost := left_out(editing.plan, plan)):
            editing.take(plan)
            return
        words = f"Under {plan.keys.called}, this scenario would lose {lost}."
        if editing.path:
            words += " Save will keep the old file beside the new one."
        answers = (
            Pick(f"Switch to {plan.keys.title}", partial(editing.take, plan), glyph="die"),
            Pick(f"Stay with {editing.plan.keys.title}", lambda: None),
        )
        ask(editing.app, "Change the rules?", answers, words, cell=480)

    game = editing.plan.game
    other = Pick("Another game…", partial(editing.choose_game, change), f"It is {game.title} now", "down")
    editing.choose_rules(change, other)


def with_my_party(editing: Editing) -> None:
    def take(party: Party) -> None:
        editing.take(editing.plan.with_party(party))

    parties, notice = load_parties()
    if len(parties) > 1:
        picks = [Pick(party.name, partial(take, party), party_words(party)) for party in parties]
        ask(editing.app, "Which party?", picks, cell=520)
    else:
        take(parties[0] if parties else Party())
    if notice:
        editing.app.say(notice)


def add_obstacle(editing: Editing) -> None:
    open_obstacle(editing, _beyond(editing, [each.at for each in editing.scenario.obstacles]))


def open_zone(editing: Editing, was: Zone | None = None) -> None:
    def done(zone: Zone | None) -> None:
        if zone:
            editing.send(edits.set_zone(editing.state, zone, was.start if was else None))
        else:
            editing.send(edits.remove_zone(shown.start))

    scenario, feet = editing.scenario, feet_on_mat(editing.stage.shot)
    at = _beyond(editing, [zone.start for zone in scenario.zones])
    shown = was or Zone.of(editing.state.zone_at(at).terrain, at)
    editing.app.open_dialog(LandForm(editing.app, scenario, shown, done, not was, feet))


def _beyond(editing: Editing, places: list[int]) -> int:
    """A place a little ahead of these, and of every figure."""
    furthest = max([*places, *(sheet.at for sheet in editing.scenario.figures)])
    return min(LAST_SPACE, furthest + _APART // editing.plan.keys.places.feet_per_space)


def open_deck(editing: Editing) -> None:
    def extras() -> list[Pick]:
        mixed = changes.has_bundled(editing.scenario)
        return [
            Pick("New card", partial(open_card, editing, None), glyph="plus"),
            Pick(
                "With the bundled cards",
                lambda: editing.change(changes.with_bundled(editing.scenario, not mixed)),
                glyph="tick" if mixed else "card",
                chosen=mixed,
            ),
        ]

    app, keys, picked = editing.app, editing.plan.keys, partial(open_card, editing)
    app.open_dialog(CardList(app, "The deck", keys, lambda: editing.scenario.deck, picked, extras))


def open_card(editing: Editing, place: int | None) -> None:
    def done(card: Card | None) -> None:
        editing.change(changes.with_card(editing.scenario, place, card))

    card = None if place is None else editing.scenario.deck[place]
    editing.app.open_dialog(CardForm(editing.app, editing.scenario, card, done))

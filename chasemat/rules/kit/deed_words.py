"""The telling of deeds, and of what befalls a figure."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chasemat.boards import Board
from chasemat.core.effects import NOTHING, Condition
from chasemat.core.events import Checked, Event, StatusChanged, TurnBegan
from chasemat.core.phrases import capital, counted, listed, reckoning, the
from chasemat.core.scenario import Obstacle
from chasemat.core.state import STAND, Figure, State
from chasemat.rules.kit import deed_events as deeds
from chasemat.rules.kit import effects, packs
from chasemat.rules.kit.check_words import STUMBLES
from chasemat.rules.kit.effects import condition_words, effect_words, ends_the_move
from chasemat.rules.kit.obstacles import PLAIN, WRITTEN, Broke, Chanced
from chasemat.rules.kit.words import in_the_way
from chasemat.rules.told import Context, Dice, Highlight, Mark, News, Told

if TYPE_CHECKING:
    from chasemat.rules.base import RuleSet

_GLYPHS = {"shot": "target", "spell": "spell", "other": "star"}
_MOST_NAMED = 3  # targets


def reword(told: Told, context: Context, rules: RuleSet) -> Told:
    event = told.event
    return (
        _of_obstacles(told, context, rules)
        or _of_deeds(told, context, rules)
        or _of_effects(event, context, rules)
        or _of_crowds(event, context)
        or told
    )


def badges(state: State, figure: Figure) -> list[Mark]:
    marks = [Mark("pause", f"Held {figure.held}", "bad")] if figure.held else []
    for condition, until in figure.conditions:
        glyph = (
            "wing"
            if condition.flies
            else {"faster": "haste", "slower": "slow", None: "spell"}[condition.pace]
        )
        harms = condition.pace == "slower" or condition.bonus < 0 or condition.edge == "disadvantage"
        helps = bool(condition_words(condition))
        words = f"{condition.name} {_rounds_left(state, condition, until)}"
        marks.append(Mark(glyph, words, "bad" if harms else "good" if helps else "plain"))
    return marks + [Mark("obstacle", hurdle.name, "bad") for hurdle in figure.hurdles]


def status_lines(state: State, figure: Figure) -> list[str]:
    """The same at length, for its tip."""
    lines = [f"Held: it loses {counted(figure.held, 'more turn')}"] if figure.held else []
    for condition, until in figure.conditions:
        left = f"{counted(_rounds_left(state, condition, until), 'round')} left"
        lines.append(f"{condition.name}: {', '.join(filter(None, (condition_words(condition), left)))}")
    if figure.busy:
        lines.append(f"Its next turn pays for {figure.busy}")
    if figure.riders:
        lines.append(f"Carries {listed([state.figures[each].name for each in figure.riders])}")
    if figure.carrier is not None:
        lines.append(f"Carried by {state.figures[figure.carrier].name}")
    return lines


def _rounds_left(state: State, condition: Condition, until: int) -> int:
    """Not counting the rest of a round in which its figure had already moved."""
    return max(1, min(condition.rounds, until - state.played))


def _faced(state: State, who: int, at: int) -> Obstacle:
    hurdles = (each for each in state.figures[who].hurdles if each.at == at)
    return next(hurdles, None) or state.obstacle_at(at) or Obstacle(at, "an obstacle")


def _of_obstacles(told: Told, context: Context, rules: RuleSet) -> Told | None:
    match event := told.event:
        case Checked(who, purpose, at=int(at)) if purpose in (PLAIN, WRITTEN):
            sum_up, passed = reckoning(event), bool(event.passed)
        case Chanced(who, key, face, chance, at):
            sum_up, passed = f"{face} on a d6, against {chance}-in-6", event.passed
            labels = f"{chance}-in-6: {face}", str(face)
            tip = f"A d6 for the obstacle: {chance} or less, and it takes effect."
            dice = Dice(
                key,
                "Chance",
                6,
                (face,),
                (tip,),
                "",
                labels,
                "tick" if passed else "cross",
                "good" if passed else "bad",
            )
            told = context.by(who, event).replace(dice=dice, seconds=0.35)
        case Broke(who, at):
            name = _faced(context.before, who, at).name
            told = context.by(who, event, f"leaves {name} in pieces")
            return told.replace(
                mark=Mark("bolt", "Breaks through", "good"),
                captions=(
                    f"{told.subject} breaks through {the(name)}",
                    f"{told.subject} smashes through {the(name)}",
                ),
                news=News.SETBACK,
            )
        case _:
            return None
    obstacle, name = _faced(context.before, who, at), told.subject
    it, effect = the(obstacle.name), obstacle.failure or rules.FAILURE
    told = told.replace(
        highlights=in_the_way(context.board, obstacle) if context.before.obstacle_at(at) else ()
    )
    captions: tuple[str, ...]
    if passed and obstacle.chance:
        captions = f"{name} runs straight past {it}", f"{name} pays no heed to {it}"
        return told.replace(text=f"ignores {obstacle.name} ({sum_up})", captions=captions)
    if passed:
        captions = (
            f"{name} gets past {it}",
            f"{name} clears {it}",
            f"{name} makes light work of {it}",
            f"{capital(it)} cannot slow {name}",
        )
        told = told.replace(chorus=f"{{}} get past {it}")
        return told.replace(text=f"clears {obstacle.name} ({sum_up})", captions=captions, motion="leap")
    told = told.replace(news=News.SETBACK, chorus=f"{{}} are stopped by {it}")
    if obstacle.chance:
        told = told.replace(chorus=f"{{}} stop for {it}")
        deed, word, captions = "stops for", "Stops", (f"{name} stops for {it}", f"{name} cannot resist {it}")
    elif ends_the_move(effect):
        deed, word, captions = (
            "is stopped by",
            "Stopped",
            (f"{name} is stopped by {it}", f"{name} cannot get past {it}"),
        )
    else:
        captions = (
            f"{name} stumbles at {it}",
            f"{name} loses ground at {it}",
            f"{name} comes to grief at {it}",
        )
        told = told.replace(chorus=f"{{}} stumble at {it}")
        return told.replace(
            text=f"stumbles at {obstacle.name} ({sum_up})", mark=STUMBLES, captions=captions, motion="stumble"
        )
    mark = Mark("obstacle", word, "bad")
    return told.replace(
        text=f"{deed} {obstacle.name} ({sum_up})", mark=mark, captions=captions, motion="stumble"
    )


def _of_deeds(told: Told, context: Context, rules: RuleSet) -> Told | None:
    match event := told.event:
        case StatusChanged(who, how="stopped") if did := _put_out_by(who, context):
            fate = "shot down" if did.kind == "shot" else f"overcome by {did.name}"
            by = context.name(did.figure)
            caption = f"{by} shoots {{}} down" if did.kind == "shot" else f"{by}'s {did.name} overcomes {{}}"
            return told.replace(
                text=f"is {fate}",
                of_many=f"{{}} are {fate}.",
                captions=(caption.replace("{}", told.subject),),
                chorus=caption,
                news=News.FINAL,
                highlights=told.highlights or (Highlight("deed", caption.replace("{}", told.subject)),),
            )
        case deeds.Did(who, name, kind, targets):
            whom = "" if targets == (who,) else _named(who, targets, context)
            deed = {
                "shot": f"shoots at {whom}" if whom else "shoots",
                "spell": f"casts {name} on {whom}" if whom else f"casts {name}",
                "other": f"uses {name} on {whom}" if whom else f"uses {name}",
            }[kind]
            word = {"shot": "Shoots", "spell": f"Casts {name}", "other": f"Uses {name}"}[kind]
            told = _deed(context.by(who, event), deed, Mark(_GLYPHS[kind], word, "notable"))
            return told.replace(
                text=deed + _range(event, context.before, context.board),
                captions=(told.captions[0] + _result(event, rules, context.board),),
                targets=targets,
                final=True,
            )
        case deeds.Dropped(who, obstacle):
            told = _deed(
                context.by(who, event),
                f"puts {the(obstacle.name)} in the way",
                Mark("drop", obstacle.name, "notable"),
            )
            does = "drops {} in their path" if obstacle.chance else "bars the way with {}"
            return told.said(told.news, does.format(the(obstacle.name)))
        case deeds.Joined(who, riders):
            return _deed(
                context.by(who, event),
                f"carries {_named(who, riders, context)}",
                Mark("carry", "Carries", "notable"),
            )
        case deeds.Parted(who) if len(team := context.before.team(who)) > 1:
            deed = (
                f"puts down {_named(who, team[1:], context)}"
                if who == team[0]
                else f"parts from {context.name(team[0])}"
            )
            return _deed(
                context.by(who, event), deed, Mark("run", "On foot" if who != team[0] else "Unladen", "plain")
            )
        case deeds.Paid(who, deed):
            told = context.by(who, event, f"spends {rules.DEED_COST} on {deed}")
            return told.replace(
                mark=Mark("star", deed, "notable"), notes=(deed,), runs=not context.board.keeps_pace
            )
        case deeds.Stood(who, intent):
            deed, word = (
                ("stands ready to fight", "Stands") if intent == STAND else ("keeps with the others", "Waits")
            )
            told = context.by(who, event, deed)
            mark, captions = (
                Mark("fight" if intent == STAND else "slow", word, "notable"),
                (f"{told.subject} {deed}",),
            )
            return told.replace(
                mark=mark, notes=(word.lower(),), captions=captions, runs=not context.board.keeps_pace
            )
        case deeds.Cleared(who, broken=True):
            return context.by(who, event, f"leaves {context.before.figures[who].hurdles[0].name} in pieces")
    return None


def _result(did: deeds.Did, rules: RuleSet, board: Board) -> str:
    """For the end of its caption. Whoever is put out gets a caption of its own."""
    effect = did.effect
    if effect.condition and effect.condition.name == did.name:
        effect = effect.replace(condition=None)
    if not did.targets or effect.out:
        return ""
    if did.kind == "shot" and did.effect == NOTHING:
        return ", and misses"
    words = effect_words(effect, rules, board)
    return words and f": {words}"


def _put_out_by(who: int, context: Context) -> deeds.Did | None:
    last = next((each for each, _ in context.earlier() if isinstance(each, deeds.Did | TurnBegan)), None)
    return last if isinstance(last, deeds.Did) and last.effect.out and who in last.targets else None


def _deed(told: Told, deed: str, mark: Mark) -> Told:
    sentence = f"{told.subject} {deed}"
    highlights = (Highlight("deed", sentence),)
    return told.replace(
        text=deed,
        mark=mark,
        captions=(sentence,),
        highlights=highlights,
        news=News.BIG,
        motion="deed",
        seconds=1.2,
        halts=True,
    )


def _named(doer: int, figures: tuple[int, ...], context: Context) -> str:
    names = ["themself" if each == doer else context.name(each) for each in figures]
    if len(names) <= _MOST_NAMED:
        return listed(names)
    return f"{', '.join(names[: _MOST_NAMED - 1])} and {len(names) - _MOST_NAMED + 1} others"


def _range(did: deeds.Did, state: State, board: Board) -> str:
    """To the furthest target, if this view knows where they all are."""
    doer, targets = (
        state.figures[did.figure],
        [state.figures[each] for each in did.targets if each != did.figure],
    )
    if not targets or not all(each.in_view for each in targets):
        return ""
    return f" ({board.distance(max(board.between(each, doer) for each in targets))})"


def _of_effects(event: Event, context: Context, rules: RuleSet) -> Told | None:
    match event:
        case effects.Tired(who, fatigue):
            told = context.by(who, event, f"has {rules.FATIGUE} {fatigue}")
            if fatigue <= context.before.figures[who].fatigue:
                return told
            highlights = (Highlight("fatigue", f"{told.subject} tires: {rules.FATIGUE} {fatigue}"),)
            return told.replace(
                mark=Mark("tired", "Tires", "bad"),
                highlights=highlights,
                captions=(f"{told.subject} is tiring",),
            )
        case deeds.Shifted(who, to):
            steps = context.board.steps_to(context.before.figures[who], to)
            deed = f"{'loses' if steps < 0 else 'gains'} {context.board.distance(abs(steps))}"
            return context.by(who, event, deed).replace(seconds=0.5).said(News.NOTABLE, deed)
        case effects.Held(who, 0):
            return context.by(who, event, "is free to run")
        case effects.Held(who, turns):
            length = counted(turns, "turn")
            return context.by(who, event, f"is held for {length}").replace(
                of_many=f"{{}} are held for {length}."
            )
        case effects.Waited(who):
            told = context.by(who, event, "loses the turn").replace(chorus="{} are going nowhere")
            told = told.said(News.ROUTINE, "is going nowhere", "is still held up")
            return told.replace(
                notes=("held",),
                mark=Mark("pause", "Held", "bad"),
                motion="crouch",
                runs=not context.board.keeps_pace,
            )
        case effects.ConditionBegan(who, condition):
            does = condition_words(condition)
            text = f"is under {condition.name} for {counted(condition.rounds, 'round')}"
            return context.by(who, event, f"{text} ({does})" if does else text)
        case effects.ConditionEnded(who, name) if context.after.figures[who].in_chase:
            sentence = f"{name} ends for {context.name(who)}"
            return Told(
                event,
                f"{sentence}.",
                figure=who,
                captions=(sentence,),
                chorus=f"{name} ends for {{}}",
                news=News.SUMMARY,
                seconds=0.6,
            )
    return None


def _of_crowds(event: Event, context: Context) -> Told | None:
    match event:
        case packs.Struck(who, members):
            told = context.by(
                who, event, f"loses {members} of its number, leaving {context.after.figures[who].members}"
            )
            return told.replace(mark=Mark("pack", f"−{members}", "bad"))
        case packs.Split(pack, new):
            return context.by(new, event, f"breaks away from {context.name(pack)}")
        case deeds.MoraleRolled(key, faces, breaks):
            verdict = "breaks" if breaks else "holds"
            tip = "2d6 for morale. Whoever has a lower morale than the total gives up."
            return Told(
                event,
                f"Morale {verdict} ({' '.join(map(str, faces))}).",
                dice=Dice(key, "Morale", 6, faces, (tip, tip)),
                notes=(verdict,),
                total=str(sum(faces)),
                captions=(
                    f"Their nerve {verdict}",
                    "Panic takes them" if breaks else "They will not be put off",
                ),
                highlights=(Highlight("deed", f"Morale {verdict}"),),
                seconds=1.2,
                halts=True,
            )
        case deeds.TimeRanOut(name):
            sentence = name or (context.after.clock and context.after.clock.name) or "Time is up"
            return Told(event, sentence.rstrip(".!") + "!", captions=(sentence,), seconds=1.2, halts=True)
    return None

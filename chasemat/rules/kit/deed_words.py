"""How obstacles, deeds and their effects are told."""

from __future__ import annotations

from itertools import takewhile
from typing import TYPE_CHECKING, Any

from chasemat.core.deeds import DeedKind
from chasemat.core.effects import NOTHING, Condition, Effect
from chasemat.core.events import Checked, Event, StatusChanged, TurnBegan
from chasemat.core.phrases import capital, counted, listed, opening, reckoning, the
from chasemat.core.scenario import Obstacle
from chasemat.core.state import STAND, Figure, State
from chasemat.games import game_named
from chasemat.rules.kit import conditions, effects, packs
from chasemat.rules.kit import deed_events as deeds
from chasemat.rules.kit.check_words import STUMBLES
from chasemat.rules.kit.conditions import PRONE, condition_words, is_counted
from chasemat.rules.kit.effects import effect_words, ends_the_move, felt_by, loses_ground
from chasemat.rules.kit.harm import Hurt, doer_of, harm_badges, harm_lines
from chasemat.rules.kit.mount_harm import mount_badges, mount_lines
from chasemat.rules.kit.obstacles import CHANCE, PLAIN, WRITTEN, Broke
from chasemat.rules.kit.trial_words import PURPOSES, tell_trial
from chasemat.rules.kit.trials import RESIST
from chasemat.rules.kit.words import faced, steps_moved
from chasemat.rules.told import Context, Dice, Mark, News, Told

if TYPE_CHECKING:
    from chasemat.rules.base import RuleSet

DEED_GLYPHS = {"shot": "target", "spell": "spell", "other": "star"}
_PACE_GLYPHS = {"faster": "haste", "slower": "slow", None: "spell"}
_MOST_NAMED = 3  # targets
_PAUSE: dict[str, Any] = {"seconds": 1.2, "halts": True}  # for what has a beat of its own, even during a run


def reword(told: Told, context: Context, rules: RuleSet) -> Told:
    return (
        _of_obstacles(told, context, rules)
        or _of_deeds(told, context, rules)
        or _of_effects(told.event, context, rules)
        or _of_crowds(told.event, context)
        or told
    )


def deed_phrase(kind: DeedKind, name: str, whom: str = "") -> str:
    """Such as "shoots at Hare" or "casts Sleep"."""
    verb = {"shot": "shoots", "spell": f"casts {name}", "other": f"uses {name}"}[kind]
    return f"{verb} {'at' if kind == 'shot' else 'on'} {whom}" if whom else verb


def badges(state: State, figure: Figure) -> list[Mark]:
    marks = harm_badges(figure) + mount_badges(figure)
    if figure.held > figure.is_under("holds"):
        marks.append(Mark("pause", f"Held {figure.held}", "bad"))
    for condition, until in figure.conditions:
        if condition.name == PRONE:
            marks.append(Mark("stumble", PRONE, "bad"))
            continue
        glyph = "wing" if condition.flies else "pause" if condition.holds else _PACE_GLYPHS[condition.pace]
        harms = condition.pace == "slower" or condition.bonus < 0 or condition.edge == "disadvantage"
        harms = harms or condition.holds or condition.idle
        words = condition.name
        words += f" {_rounds_left(state, condition, until)}" if is_counted(condition) else ""
        helps = bool(condition_words(condition))
        marks.append(Mark(glyph, words, "bad" if harms else "good" if helps else "plain"))
    return marks + [Mark("obstacle", hurdle.name, "bad") for hurdle in figure.hurdles]


def _does(figure: Figure, condition: Condition) -> str:
    """A rider's own pace does nothing for its mount."""
    waits = condition.moves and figure.sheet.mount and not condition.of_mount
    return condition_words(condition) + (" when on foot" if waits else "")


def condition_lines(state: State, figure: Figure) -> list[str]:
    lines = []
    if figure.held > figure.is_under("holds"):
        lines.append(f"Held: it loses {counted(figure.held, 'more turn')}")
    for condition, until in figure.conditions:
        left = f"{counted(_rounds_left(state, condition, until), 'round')} left"
        does = ", ".join(filter(None, (_does(figure, condition), left if is_counted(condition) else "")))
        does = game_named(game).worded(does) if (game := state.scenario.game) else does
        lines.append(PRONE if condition.name == PRONE else f"{condition.name}: {does}")
    return lines


def status_lines(state: State, figure: Figure) -> list[str]:
    """What its badges say, in full, for the figure's tip."""
    lines = harm_lines(figure) + mount_lines(figure) + condition_lines(state, figure)
    if figure.busy:
        lines.append(f"Its next turn pays for {figure.busy}")
    if figure.passengers:
        lines.append(f"Carries {listed([state.figures[each].name for each in figure.passengers])}")
    if figure.carrier is not None:
        lines.append(f"Carried by {state.figures[figure.carrier].name}")
    return lines


def _rounds_left(state: State, condition: Condition, until: int) -> int:
    """This does not count the rest of a round in which the figure had already moved."""
    return max(1, min(condition.rounds, until - state.played))


def _since_gone(who: int, at: int, way: str | None, context: Context) -> Obstacle | None:
    """The table may hear of a withheld move after it has seen somebody else break what was in its way."""
    if context.before.figures[who].hurdles or context.before.obstacle_at(at, way):
        return None
    this_round = takewhile(lambda each: each[1].round == context.before.round, context.earlier())
    return next(filter(None, (state.obstacle_at(at, way) for _, state in this_round)), None)


def _of_obstacles(told: Told, context: Context, rules: RuleSet) -> Told | None:
    match event := told.event:
        case Checked(who, purpose, key, int(face), dc=int(dc), at=int(at)) if purpose == CHANCE:
            chance = dc - 1
            roll = f"{face} on a d6, against {chance}-in-6"
            tip = f"A d6 for the obstacle: {chance} or less, and it takes effect."
            dice = Dice(key, "Chance", 6, (face,), (tip,), labels=(f"{chance}-in-6: {face}", str(face)))
            glyph, tone = ("tick", "good") if event.passed else ("cross", "bad")
            told = context.by(who, event, dice=dice.replace(glyph=glyph, tone=tone), seconds=0.35)
        case Checked(who, purpose, at=int(at)) if purpose in (PLAIN, WRITTEN, CHANCE):
            roll = reckoning(event)
        case Checked(who, "Card", passed=False) if card := context.before.card:
            if felt_by(context.before.figures[who], card.failure) != NOTHING:
                return None
            return told.replace(motion="").said(told.news, "does not make it")
        case Broke(who, at):
            name, mark = (
                faced(context.before, who, at, event.way).name,
                Mark("bolt", "Breaks through", "good"),
            )
            told = context.by(who, event, f"leaves {name} in pieces", mark=mark)
            told = told.said(News.SETBACK, f"breaks through {the(name)}", f"smashes through {the(name)}")
            return told.standing_out("gap")
        case _:
            return None
    gone = _since_gone(who, at, event.way, context)
    obstacle = gone or faced(context.before, who, at, event.way)
    effect = felt_by(context.before.figures[who], obstacle.failure or rules.FAILURE)
    if not (event.passed or rules.failure_costs(effect)):
        return _unharmed(told, obstacle, roll)
    verb, told = _passing(told, obstacle) if event.passed else _failing(told, obstacle, effect)
    if gone and not event.passed:
        did = f"had trouble with {the(gone.name)} while it stood"
        told = told.said(News.ROUTINE, did).replace(chorus=f"{{}} {did}")
    return told.replace(text=f"{verb} {obstacle.name} ({roll})")


def _passing(told: Told, obstacle: Obstacle) -> tuple[str, Told]:
    """The verb for the log, and the rest of the telling."""
    it = the(obstacle.name)
    if obstacle.chance or obstacle.tempts:
        return "ignores", told.said(told.news, f"runs straight past {it}", f"pays no heed to {it}")
    told = told.said(told.news, f"gets past {it}", f"clears {it}", f"makes light work of {it}")
    captions = (*told.captions, f"{opening(it)} cannot slow {told.subject}")
    return "clears", told.replace(captions=captions, chorus=f"{{}} get past {it}", motion="leap")


def _unharmed(told: Told, obstacle: Obstacle, roll: str) -> Told:
    """For a failure that does nothing to this figure."""
    it = the(obstacle.name)
    told = told.said(told.news, f"is none the worse for {it}")
    return told.replace(
        text=f"is none the worse for {obstacle.name} ({roll})", chorus=f"{{}} are none the worse for {it}"
    )


def _failing(told: Told, obstacle: Obstacle, effect: Effect) -> tuple[str, Told]:
    if (obstacle.chance or obstacle.tempts) and (loses_ground(effect) or ends_the_move(effect)):
        verbs, of_many, mark = ["stops for", "cannot resist"], "stop for", Mark("obstacle", "Stops", "bad")
    elif ends_the_move(effect):
        verbs, of_many = ["is stopped by", "cannot get past"], "are stopped by"
        mark = Mark("obstacle", "Stopped", "bad")
    elif effect.prone:
        verbs, of_many, mark = ["falls at", "goes down at"], "fall at", Mark("stumble", "Falls", "bad")
    else:
        loses = "loses ground at" if effect.lose else "comes off badly at"
        verbs, of_many, mark = ["stumbles at", loses, "comes to grief at"], "stumble at", STUMBLES
    it = the(obstacle.name)
    told = told.said(News.SETBACK, *(f"{verb} {it}" for verb in verbs)).standing_out("obstacle")
    return verbs[0], told.replace(chorus=f"{{}} {of_many} {it}", mark=mark, motion="stumble")


def _of_deeds(told: Told, context: Context, rules: RuleSet) -> Told | None:
    event = told.event

    def deed(who: int, does: str, mark: Mark) -> Told:
        told = context.by(who, event, does, mark=mark, motion="deed", **_PAUSE)
        told = told.replace(apart=context.after.turn not in (None, who))
        return told.said(News.BIG, does).standing_out("deed", by=who)

    match event:
        case Checked(purpose=purpose) if purpose in PURPOSES:
            return tell_trial(told, event, context)
        case StatusChanged(who, how="down") if (blow := _last_blow(who, context)) and blow.by is not None:
            doer = doer_of(blow.by, blow.deed, blow.kind, context)
            caption, chorus = f"{doer} brings {told.subject} down", f"{doer} brings {{}} down"
            told = told.standing_out(told.highlight.weight if told.highlight else "out", caption, blow.by)
            if blow.amount is not None:
                caption = f"{doer} hits for {blow.amount}, and brings {told.subject} down"
            return told.replace(captions=(caption,), chorus=chorus, news=News.FINAL)
        case StatusChanged(who, how="stopped") if did := _put_out_by(who, context):
            fate = "shot down" if did.kind == "shot" else f"overcome by {did.name}"
            by = context.name(did.figure)
            chorus = f"{by} shoots {{}} down" if did.kind == "shot" else f"{by}'s {did.name} overcomes {{}}"
            caption = chorus.replace("{}", told.subject)
            told = told.standing_out(told.highlight.weight if told.highlight else "out", caption, did.figure)
            told = told.replace(text=f"is {fate}", of_many=f"{{}} are {fate}.")
            return told.replace(captions=(caption,), chorus=chorus, news=News.FINAL)
        case StatusChanged(who, how="stopped", why=why) if why:
            text = f"is out of the chase ({why})"
            told = told.replace(text=text, of_many="").said(told.news, f"is out of the chase: {why}")
            return told.standing_out(told.highlight.weight if told.highlight else "out")
        case deeds.Did(who, name, kind, targets):
            does = deed_phrase(
                kind, name, "" if targets == (who,) else _named(who, targets, context, event.at_mounts)
            )
            told = deed(who, does, Mark(DEED_GLYPHS[kind], capital(deed_phrase(kind, name)), "notable"))
            # What comes of the rolls that follow is the bigger news.
            news = News.NOTABLE if event.tested and targets else told.news
            told = told.said(news, does + _share(event, context) + _result(event, context, rules))
            return told.replace(text=does + _range(event, context), targets=targets, final=True)
        case deeds.Dropped(who, obstacle):
            it = the(obstacle.name)
            told = deed(who, f"puts {it} in the way", Mark("drop", obstacle.name, "notable"))
            does = f"drops {it} in their path" if obstacle.chance else f"bars the way with {it}"
            return told.said(told.news, does)
        case deeds.Joined(who, passengers):
            return deed(
                who, f"carries {_named(who, passengers, context)}", Mark("carry", "Carries", "notable")
            )
        case deeds.Parted(who) if len(team := context.before.team(who)) > 1:
            if who != team[0]:
                return deed(who, f"parts from {context.name(team[0])}", Mark("run", "On foot", "plain"))
            return deed(who, f"puts down {_named(who, team[1:], context)}", Mark("run", "Unladen", "plain"))
        case deeds.Paid(who, name):
            text, mark = (
                f"spends {rules.cost_words(name)} on {name}",
                Mark("star", f"Busy: {name}", "notable"),
            )
            return context.by(who, event, text, mark=mark, notes=(name,))
        case deeds.Stood(who, intent):
            does, mark = "keeps with the others", Mark("slow", "Waits", "notable")
            if intent == STAND:
                does, mark = "stands ready to fight", Mark("fight", "Stands", "notable")
            told = context.by(who, event, does, mark=mark, notes=(mark.word.lower(),))
            return told.said(told.news, does)
        case deeds.Cleared(who, broken=True):
            return context.by(who, event, f"leaves {context.before.figures[who].hurdles[0].name} in pieces")
    return None


def _share(did: deeds.Did, context: Context) -> str:
    """Such as " (1 of 5)", where a deed touches only some of a pack."""
    figures, shares = context.before.figures, []
    for each in context.later:
        if isinstance(each, packs.Split) and each.pack in did.targets and each.pack in context.final.figures:
            name = f"{figures[each.pack].name}: " if len(did.targets) > 1 else ""
            shares.append(
                f"{name}{each.members} of {each.members + context.final.figures[each.pack].members}"
            )
    return f" ({', '.join(shares)})" if shares else ""


def _result(did: deeds.Did, context: Context, rules: RuleSet) -> str:
    """The end of a deed's caption. A target that is put out gets a caption of its own instead."""
    effect = did.effect
    if effect.condition and effect.condition.name == did.name:
        effect = effect.replace(condition=None)
    if not did.targets or effect.out or did.tested:
        return ""
    words = effect_words(effect, rules, context.board)
    return words and f": {words}"


def _last_blow(who: int, context: Context) -> Hurt | None:
    """None if this view did not see it fall."""
    if context.before.figures[who].harm != "down":
        return None
    return next(
        (each for each, _ in context.earlier() if isinstance(each, Hurt) and each.figure == who), None
    )


def _put_out_by(who: int, context: Context) -> deeds.Did | None:
    last = next((each for each, _ in context.earlier() if isinstance(each, deeds.Did | TurnBegan)), None)
    return last if isinstance(last, deeds.Did) and last.effect.out and who in last.targets else None


def _thinned_by(who: int, context: Context) -> deeds.Did | None:
    """The deed that puts some of this pack out, unless it has failed or has had its effect already."""
    for each, _ in takewhile(lambda pair: not isinstance(pair[0], deeds.Did | TurnBegan), context.earlier()):
        match each:
            case packs.Struck(figure) | Hurt(figure) if figure == who:
                return None
            case Checked(figure, purpose, passed=True) if (figure, purpose) == (who, RESIST):
                return None
            case Checked(purpose=purpose, passed=False) if purpose != RESIST and each.target in (None, who):
                return None
    return _put_out_by(who, context)


def _named(doer: int, figures: tuple[int, ...], context: Context, mounts: bool = False) -> str:
    def name(who: int) -> str:
        if mounts and context.before.figures[who].sheet.mount:
            return f"{context.name(who)}'s mount"
        return "themself" if who == doer else context.name(who)

    return listed(list(map(name, figures)), _MOST_NAMED)


def _range(did: deeds.Did, context: Context) -> str:
    """The distance to the furthest target, if this view knows where they all are."""
    figures, board = context.before.figures, context.board
    targets = [figures[each] for each in did.targets if each != did.figure]
    if not targets or not all(each.in_view for each in targets):
        return ""
    gaps = [board.gap_between(context.before, figures[did.figure], each) for each in targets]
    words = "on another way" if None in gaps else board.range_words(max(abs(gap or 0) for gap in gaps))
    return words and f" ({words})"


def _of_effects(event: Event, context: Context, rules: RuleSet) -> Told | None:
    match event:
        case effects.Tired(who, fatigue):
            told = context.by(who, event, f"has {rules.FATIGUE} {fatigue}")
            if fatigue <= context.before.figures[who].fatigue:
                return told
            told = told.replace(mark=Mark("tired", "Tires", "bad")).said(told.news, "is tiring")
            return told.standing_out("fatigue", f"{told.subject} tires")
        case deeds.Shifted(who):
            steps = steps_moved(who, context)
            does = f"{'loses' if steps < 0 else 'gains'} {context.board.distance(abs(steps))}"
            return context.by(who, event, does, seconds=0.5).said(News.NOTABLE, does)
        case conditions.Held(who, 0):
            return context.by(who, event, "is free to run")
        case conditions.Held(who, turns):
            held = f"held for {counted(turns, 'turn')}"
            return context.by(who, event, f"is {held}", of_many=f"{{}} are {held}.")
        case conditions.Waited(who):
            told = context.by(who, event, "loses the turn", notes=("held",), chorus="{} are going nowhere")
            told = told.replace(mark=Mark("pause", "Held", "bad"), motion="crouch")
            return told.said(News.ROUTINE, "is going nowhere", "is still held up")
        case conditions.ConditionBegan(who, condition) if condition.name == PRONE:
            told = context.by(who, event, "falls prone", of_many="{} fall prone.", motion="stumble")
            return told.said(News.SETBACK if context.after.turn == who else News.BIG, "falls prone")
        case conditions.ConditionEnded(who, name) if name == PRONE:
            return context.by(who, event, "gets up" if context.after.figures[who].in_chase else "")
        case conditions.ConditionBegan(who, condition):
            does = rules.KEYS.worded(_does(context.after.figures[who], condition))
            text = f"is under {condition.name}"
            text += f" for {counted(condition.rounds, 'round')}" if is_counted(condition) else ""
            return context.by(who, event, f"{text} ({does})" if does else text)
        case conditions.ConditionEnded(who, name) if context.after.figures[who].in_chase:
            sentence = f"{name} ends for {context.name(who)}"
            told = Told(event, f"{sentence}.", figure=who, seconds=0.6)
            return told.replace(captions=(sentence,), chorus=f"{name} ends for {{}}", news=News.SUMMARY)
    return None


def _of_crowds(event: Event, context: Context) -> Told | None:
    match event:
        case packs.Struck(who, members):
            text = f"loses {members} of its number, leaving {context.after.figures[who].members}"
            told = context.by(who, event, text, mark=Mark("pack", f"−{members}", "bad"))
            if not (did := _thinned_by(who, context)):
                return told
            does = f"{context.name(did.figure)} {deed_phrase(did.kind, did.name, told.subject)}"
            caption = f"{does}, and {'one falls' if members == 1 else f'{members} fall'}"
            return told.replace(captions=(caption,), news=News.BIG, **_PAUSE)
        case packs.Split(pack, new):
            return context.by(new, event, f"breaks away from {context.name(pack)}")
        case deeds.MoraleRolled(key, faces, breaks, tested, broken):
            verdict = "breaks" if breaks else "holds"
            moods = f"Their nerve {verdict}", "Panic takes them" if breaks else "They will not be put off"
            if breaks and len(broken) < len(tested):
                verdict, moods = (
                    "breaks for some",
                    ("Some of them lose their nerve", "Panic takes some of them"),
                )
            tip = "2d6 for morale. Whoever has a lower morale than the total gives up."
            return Told(
                event,
                f"Morale {verdict} ({' '.join(map(str, faces))}).",
                dice=Dice(key, "Morale", 6, faces, (tip, tip)),
                notes=(verdict,),
                total=str(sum(faces)),
                captions=moods,
                **_PAUSE,
            )
        case deeds.TimeRanOut(name):
            sentence = name or (context.after.clock and context.after.clock.name) or "Time is up"
            return Told(event, sentence.rstrip(".!") + "!", captions=(sentence,), **_PAUSE)
    return None

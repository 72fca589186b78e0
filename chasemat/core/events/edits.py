"""Events of the GM's own making."""

from chasemat.core.events.base import Event, event
from chasemat.core.scenario import Clock, Goal, Obstacle, Sheet, Zone
from chasemat.core.state import Figure, State
from chasemat.core.terrain import Weather


@event
class Placed(Event):
    figure: int
    at: int

    def apply(self, state: State) -> State:
        starts = {figure: at for figure, at in state.starts.items() if figure not in state.team(self.figure)}
        return state.replace(starts=starts).with_team_at(self.figure, self.at)


@event
class Intended(Event):
    figure: int
    intent: str | None

    def apply(self, state: State) -> State:
        return state.with_figure(self.figure, intent=self.intent)


@event
class FigureAdded(Event):
    figure: int
    sheet: Sheet
    at: int

    def apply(self, state: State) -> State:
        figures = {**state.figures, self.figure: Figure(self.figure, self.sheet, self.at)}
        return state.replace(figures=figures, next_id=self.figure + 1)


@event
class FigureEdited(Event):
    """It holds only what was changed, so that it can be made again after a die is."""

    figure: int
    sheet: Sheet | None = None
    fatigue: int | None = None

    def apply(self, state: State) -> State:
        figure = state.figures[self.figure]
        fatigue = figure.fatigue if self.fatigue is None else self.fatigue
        return state.with_figure(self.figure, sheet=self.sheet or figure.sheet, fatigue=fatigue)


@event
class FigureRemoved(Event):
    figure: int

    def apply(self, state: State) -> State:
        gone, state = self.figure, state.apart(self.figure)
        return state.replace(
            figures={
                f.id: f.replace(partner=None) if f.partner == gone else f
                for f in state.figures.values()
                if f.id != gone
            },
            order=tuple(figure for figure in state.order if figure != gone),
            queue=tuple(figure for figure in state.queue if figure != gone),
            turn=None if state.turn == gone else state.turn,
            card_holder=None if state.card_holder == gone else state.card_holder,
        )


@event
class ObstaclePlaced(Event):
    obstacle: Obstacle

    def apply(self, state: State) -> State:
        return state.with_obstacles(self.obstacle)


@event
class ObstacleRemoved(Event):
    at: int

    def apply(self, state: State) -> State:
        return state.replace(obstacles=tuple(o for o in state.obstacles if o.at != self.at))


@event
class ZoneSet(Event):
    zone: Zone

    def apply(self, state: State) -> State:
        return state.with_zones(self.zone)


@event
class WeatherSet(Event):
    weather: Weather

    def apply(self, state: State) -> State:
        return state.replace(weather=self.weather)


@event
class GoalSet(Event):
    goal: Goal | None

    def apply(self, state: State) -> State:
        return state.replace(goal=self.goal)


@event
class ClockSet(Event):
    clock: Clock | None

    def apply(self, state: State) -> State:
        return state.replace(clock=self.clock)


@event
class Noted(Event):
    """A line of the GM's own in the story."""

    text: str

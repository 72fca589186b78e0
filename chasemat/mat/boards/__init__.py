"""How each kind of board is laid out and drawn."""

from chasemat.boards import Route
from chasemat.core.state import State
from chasemat.mat.boards.bands import BandsMat
from chasemat.mat.boards.route import RouteMat
from chasemat.rules import rules_of


def mat_for(state: State) -> RouteMat | BandsMat:
    board = rules_of(state.scenario).BOARD
    return RouteMat(board) if isinstance(board, Route) else BandsMat(board)

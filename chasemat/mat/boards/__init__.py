"""The picture of each kind of board."""

from typing import Any

from chasemat.boards import Bands, Board, Route
from chasemat.boards.course import Course
from chasemat.mat.boards.bands import BandsPicture
from chasemat.mat.boards.course import CoursePicture
from chasemat.mat.boards.picture import Picture
from chasemat.mat.boards.route import RoutePicture

PICTURES: dict[type[Board], type[Picture[Any]]] = {
    Route: RoutePicture,
    Bands: BandsPicture,
    Course: CoursePicture,
}


def picture_of(board: Board) -> Picture[Any]:
    return PICTURES[type(board)](board)

import pytest

PHRASES = ("Mi abuela cantaba", "Un verano sin fin", "El perro de Luis", "Nieve en mayo")


@pytest.fixture
def writers(room):
    """Ana, Bo, Cai and Dan, in a circle that has just opened."""
    people = room.join("Ana", "Bo", "Cai", "Dan")
    room.host.does("open_circle", theme="La niñez")
    return people


@pytest.fixture
def solvers(room, writers):
    """Ana's phrase is up with its letters A uncovered, and Ana may draw."""
    room.dice.tiles = ["A"]
    for each, text in zip(writers, PHRASES, strict=True):
        each.does("circle_write", phrase=text)
    room.wait(1)
    return writers


@pytest.fixture
def voters(room, solvers):
    room.host.does("circle_next")
    return solvers


@pytest.fixture
def listeners(room, voters):
    room.host.does("circle_next")
    return voters

import pytest

from tests.live.room import Room


@pytest.fixture
def room(station):
    return Room(station)

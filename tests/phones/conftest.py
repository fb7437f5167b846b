import pytest

from tests.games import CLUB_RAID, Game, data_of
from tests.phones.club import Club


@pytest.fixture
def serve():
    clubs = []

    def serve(data=None, path=None, seed=1, **options):
        clubs.append(Club(Game(data or data_of(CLUB_RAID), seed, path).session, **options))
        return clubs[-1]

    yield serve
    for club in clubs:
        club.close()


@pytest.fixture
def club(serve):
    return serve()

import pytest
from shop_repository import Repository


@pytest.fixture
def shop(afv, write, require):
    """An empty git repository."""
    require("git")
    return Repository(afv, write)

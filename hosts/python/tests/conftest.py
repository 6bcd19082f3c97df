import pytest


@pytest.fixture(autouse=True, scope="session")
def _own_cache(tmp_path_factory):
    """Puzzle tables go into no user's cache."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("THIMBLE_CACHE", str(tmp_path_factory.mktemp("cache")))
        yield

"""What holds for the package as a whole."""

from importlib import metadata

import thimble


def test_the_version_is_that_of_the_distribution():
    assert thimble.__version__ == metadata.version("thimble-search")

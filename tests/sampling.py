import pytest


def only(usual, cases):
    """Parameters for a slow test: the cases that are not `usual` run only with `--whole`."""
    return [
        pytest.param(*(each if isinstance(each, tuple) else [each]), marks=() if each in usual else pytest.mark.whole)
        for each in cases
    ]

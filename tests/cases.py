"""This helper keeps a few cases of a parametrized test quick, and marks the others as slow."""

import pytest


def slow_except(quick_values, values):
    """Return `values` as pytest parameters, each marked as slow unless it is in `quick_values`."""
    return [
        value if value in quick_values else pytest.param(value, marks=pytest.mark.slow)
        for value in values
    ]

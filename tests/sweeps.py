"""Tests of many seeded inputs run twice: on a small sample, and among the slow tests in full."""

import pytest
from hypothesis import given, settings


def sweep(quick, full):
    """Gives a test its sample's size as `count`."""
    return pytest.mark.parametrize("count", [quick, pytest.param(full, marks=pytest.mark.slow)])


def for_all(*strategies, quick, full):
    """Hypothesis's `given`, with a number of examples for each of the two runs."""

    def make_test(check):
        @sweep(quick, full)
        def test(count):
            settings(max_examples=count)(given(*strategies)(check))()

        return test

    return make_test

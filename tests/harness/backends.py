"""Fixtures for PostgreSQL and Redis. Where either is not installed, its tests are skipped."""

from contextlib import contextmanager

import pytest

from tests.harness.daemons import Missing, Postgres, Redis


@contextmanager
def running(daemon):
    try:
        with daemon:
            yield daemon
    except Missing as reason:
        pytest.skip(str(reason))


@pytest.fixture(scope="session")
def postgres():
    with running(Postgres()) as daemon:
        yield daemon


@pytest.fixture(scope="session")
def redis():
    with running(Redis()) as daemon:
        yield daemon

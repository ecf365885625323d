"""For Server(setup="tests.harness.system_clock:use"): the shipped clock, on a system that lies.

The system's clock is wrong by the seconds in the file `clock-error`, beside the data folder.
"""

import time

from ghana_ludo.server.clock import Clock


def use(services):
    error, true_time = services.settings.data_dir.with_name("clock-error"), time.time
    time.time = lambda: true_time() + float(error.read_text())
    services.clock.__class__ = Clock
    services.clock.__init__()


def set_error(server, seconds):
    (server.folder / "next-clock-error").write_text(str(seconds))
    (server.folder / "next-clock-error").replace(server.folder / "clock-error")


def last_contact_written(services):
    """For Server.ask("call", ...). It grows each time that the server checks for an outage."""
    return services.outages._checked_at


def tables_time(services):
    """For Server.ask("call", ...)."""
    return services.clock.now()

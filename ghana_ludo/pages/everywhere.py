"""What every page has: notices, and the state of the connection."""

import reflex as rx
from reflex_components_core.core.banner import has_connection_errors

from ghana_ludo.components.expressions import dynamic, effect, hook, named, steps, when
from ghana_ludo.components.offline import keep_offline
from ghana_ludo.components.release import keep_current
from ghana_ludo.components.shell import follow_connection, notices, too_old
from ghana_ludo.components.store import CONNECTED, PENDING, notify
from ghana_ludo.state.player import PlayerState

#: Goes to a path without asking the server, so that it works offline.
navigate = hook(named("useNavigate", "react-router"))
#: For buttons that need the server: an event sent now would be dropped.
unheard = ~(rx.State.is_hydrated & CONNECTED.value)


def everywhere(*children: rx.Component) -> rx.Component:
    notice = dynamic(PlayerState.notice)
    return rx.fragment(
        too_old(),
        notices(),
        follow_connection(dynamic(has_connection_errors)),
        keep_offline(),
        keep_current(dynamic(rx.State.is_hydrated)),
        effect(
            when(notice.text, steps(PENDING.set(None), notify(notice.text))), on=[notice.number]
        ),
        *children,
    )

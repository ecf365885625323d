"""What kind of browser this is, where no test of a feature can tell.

Each is false in the HTML made at build time.
"""

from typing import Final

from ghana_ludo.components.client.store import use
from ghana_ludo.protocol.store.page import HYDRATED
from ghana_ludo.reflex_adapter.expressions import navigator, when

_agent: Final = navigator.userAgent
_touch: Final = navigator.maxTouchPoints.to(int) > 0
# An iPad calls itself a Mac, but no Mac has a touch screen.
_ios: Final = (
    _agent.includes("iPhone") | _agent.includes("iPad") | (_agent.includes("Macintosh") & _touch)
)

#: An iPhone's or iPad's browser, and not the installed app.
in_ios_browser: Final = when(use(HYDRATED), _ios & ~navigator.standalone, False)
#: The browser inside another Android app.
in_webview: Final = when(use(HYDRATED), _agent.includes("; wv)"), False)
#: Chrome on a computer and Firefox on Android both have the function, and it does nothing.
can_vibrate: Final = when(
    use(HYDRATED), navigator.vibrate.is_not_none() & _touch & ~_agent.includes("Firefox"), False
)

"""The open page's address, and going to another without the server, so that it works offline."""

from typing import Final

from ghana_ludo.reflex_adapter.expressions import hook, named

location: Final = hook(named("useLocation", "react-router"))
navigate: Final = hook(named("useNavigate", "react-router"))

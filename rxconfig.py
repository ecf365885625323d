from ghana_ludo.reflex_adapter import environment
from ghana_ludo.reflex_adapter.config import reflex_config

if environment.under_reflex_run():
    from ghana_ludo.web.development import DevelopmentPlugin

    environment.configure_development()
    config = reflex_config(DevelopmentPlugin())
else:
    config = reflex_config()

from ghana_ludo.build.reflex_config import reflex_config

config = reflex_config()

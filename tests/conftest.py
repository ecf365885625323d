from hypothesis import HealthCheck, settings

# Seeded, and untimed: the same examples on every run, however busy the machine.
settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=200,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")

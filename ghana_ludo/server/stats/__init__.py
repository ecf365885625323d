"""What `ghana-ludo stats` prints: counts by day, which name nobody."""

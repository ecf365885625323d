"""Everything that is made at build time."""

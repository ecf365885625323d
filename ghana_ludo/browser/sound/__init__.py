"""The table's sounds and vibrations."""

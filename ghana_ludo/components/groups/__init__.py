"""The parts of the pages of clubs and cups."""

"""The pages of clubs and cups."""

"""The words of the lists that lead to games, clubs and cups."""

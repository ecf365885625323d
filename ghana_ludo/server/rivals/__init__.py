"""Rivals: people who have finished a game among friends, their scores and their invitations."""

"""Buttons, icons, avatars and the frame of a page."""

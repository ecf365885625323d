"""What several pages share, or one has too much of, that needs the server's state."""

"""What the tabs of one `Worker` share. Each part can be read again from the database."""

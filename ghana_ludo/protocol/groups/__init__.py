"""What the pages of clubs, cups and leagues are sent."""

"""What runs in workers, where there is no page and no store."""

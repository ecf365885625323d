"""Games on this device: their host, their saves and my totals."""

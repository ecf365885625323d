"""Games on this device: their host and their saves."""

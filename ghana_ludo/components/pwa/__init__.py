"""Installing the app, keeping it offline and updating it."""

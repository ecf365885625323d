"""Starting the app and its Python, keeping it offline, installing it and updating it."""

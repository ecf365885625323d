"""One module for each route. Pages join components to the server's state."""

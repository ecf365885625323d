"""The page's own state: its store, its settings, its commands and its Python."""

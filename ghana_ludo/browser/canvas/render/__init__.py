"""Places the board on the screen, and has the browser play its animations."""

"""Python in the browser, through Pyodide: the canvas, and the host of games on this device."""

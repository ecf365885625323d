"""The full table. Only canvas_host, compositor and surface touch the browser; the rest is pure."""

"""What the pages, browser Python and the server say to each other, declared once. Internal."""

"""What the page does without Pyodide. page_compiler/ compiles these for the browser."""

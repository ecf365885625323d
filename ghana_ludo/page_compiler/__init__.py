"""Compiles page scripts with PScript, so that they mean in a browser what they mean in CPython."""

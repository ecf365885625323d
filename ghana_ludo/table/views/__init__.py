"""What each screen is shown of a table, with every sentence that players read about play."""

"""Works out how pieces and the die move."""

"""Finding a finished game's record, checking its dice and playing it back."""

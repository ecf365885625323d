"""Logs as one JSON object a line, with nothing in them that opens a table or a guest."""

import json
import logging
import re
from datetime import UTC, datetime
from typing import Final

from ghana_ludo.table.codes import ALPHABET, DIGITS, LENGTH

# Nothing logs these on purpose, but a library's error may quote what it was given.
_SECRETS: Final = re.compile(
    rf"[0-9a-f]{{32,}}|\b[{DIGITS}](?![0-9]+\b)[{ALPHABET}]{{{LENGTH - 1}}}\b|(?<=://)[^/@\s]+(?=@)"
)
_USUAL_FIELDS: Final = {*vars(logging.makeLogRecord({})), "message", "color_message", "taskName"}


class JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "process": record.process,
            "source": record.name,
            "message": record.getMessage(),
            **{name: value for name, value in vars(record).items() if name not in _USUAL_FIELDS},
        }
        if record.exc_info:
            line["error"] = self.formatException(record.exc_info)
        hidden = {
            name: value if isinstance(value, int | float) else _SECRETS.sub("[hidden]", str(value))
            for name, value in line.items()
        }
        return json.dumps(hidden)


def configure_logs() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(JsonLines())
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.getLogger("ghana_ludo").setLevel(logging.INFO)
    # Reflex sets up a console of its own.
    for name in list(logging.root.manager.loggerDict):
        if name.startswith("reflex"):
            logger = logging.getLogger(name)
            logger.handlers, logger.propagate = [], True

"""A lesson's words agree with what its board and buttons show."""

import json
import re

from ghana_ludo.learn.lessons import LESSONS
from ghana_ludo.learn.outcomes import played_lesson
from ghana_ludo.protocol.players import NAME_END
from ghana_ludo.protocol.views import View


def test_a_number_of_squares_in_a_lesson_is_the_one_on_its_answers_button():
    counting = 0
    for lesson in LESSONS:
        said = re.findall(r"\d+ squares?", f"{lesson.task} {lesson.praise} {lesson.correction}")
        choices = View.from_wire(played_lesson(lesson)["start"]).choices
        details = [choice.detail for choice in choices if choice.move == lesson.answer]
        assert all(details[0].endswith(f" {squares}") for squares in said), lesson.key
        counting += len(said)
    assert counting


def test_no_outcome_takes_you_for_a_name():
    for lesson in LESSONS:
        outcomes = json.dumps(played_lesson(lesson)["outcomes"], ensure_ascii=False)
        assert f"You{NAME_END}" not in outcomes

"""The job that learns members' habits from each server's finished days."""

from bot.decoding.changes import Unlearned
from bot.decoding.learning.services import Learner
from bot.members.changes import MemberChanged
from bot.ui.parts import Part
from bot.ui.scheduler import Timed


def part(*, learner: Learner) -> Part:
    """Return the job. A new server wakes it with its first member."""
    return Part(jobs=[Timed(learner.work, wakes_on=(Unlearned, MemberChanged))])

"""The way in to each learning activity. Each is imported only when it opens."""

from functools import partial

from kiosk.animals.filter import Filter
from kiosk.animals.fitting import shortened
from kiosk.messages import say
from screens.scene.nodes import Target
from screens.session.session import Session

LEARNING = ("quiz", "chains", "sort")
_TOPIC_LETTERS = 300


def ask_which(session: Session, wanted: Filter) -> None:
    """Offers what those animals will do for. If that is nothing, it offers all the animals."""
    offered = [*filter(session.offers, LEARNING)]
    title, topic = say("gallery.play?"), shortened(str(wanted.searching("")), _TOPIC_LETTERS)
    if playable := [each for each in offered if _can_play(session, each, wanted)]:
        offered = playable
    else:
        title, topic, wanted = say("learn.play-with-all"), say("learn.too-little"), Filter()
    doors = [
        Target(
            each,
            say(f"door.name.{each}"),
            partial(open_learning, session, each, wanted),
            tone="info",
        )
        for each in offered
    ]
    session.ask(title, topic, [*doors, Target("cancel", say("bar.back"))])


def open_learning(session: Session, activity: str, wanted: Filter) -> None:
    """With that filter's animals."""
    from screens.pages.learn.chains import open_chains
    from screens.pages.learn.quiz import Quiz
    from screens.pages.learn.sort import SortWays

    wanted = _played_with(session, wanted)
    if activity == "chains":
        open_chains(session, wanted)
    elif activity == "sort":
        session.open(SortWays(session, wanted))
    elif session.lesson or not wanted:
        session.open(Quiz(session))
    else:
        session.open(Quiz(session, _ids(session, wanted), picked=True))


def _can_play(session: Session, activity: str, wanted: Filter) -> bool:
    from kiosk.learning.ours_first import our_sortings, our_webs
    from kiosk.learning.quiz import can_ask_about

    catalogue, level = session.catalogue, session.visit.level
    if not (wanted := _played_with(session, wanted)):
        return True
    if activity == "chains":
        return any(our_webs(catalogue, wanted, 0))
    if activity == "sort":
        return any(our_sortings(catalogue, wanted, level, 0))
    return bool(session.lesson) or can_ask_about(catalogue, _ids(session, wanted), level)


def _played_with(session: Session, wanted: Filter) -> Filter:
    """A search is for finding one animal, so it stays behind."""
    lesson = session.lesson
    if lesson and wanted.values == lesson.wanted.values:
        return lesson.wanted
    return wanted.searching("")


def _ids(session: Session, wanted: Filter) -> list[str]:
    return session.catalogue.find(wanted.for_teaching())

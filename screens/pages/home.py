"""Home: large doors to what is on offer, and a row of small ones.

Every other page is imported only when its door opens, which keeps the first frame quick.
"""

from collections.abc import Sequence
from functools import partial

from kiosk.animals.featured import door_stars
from kiosk.animals.filter import Filter
from kiosk.animals.portraits import portrait_key
from kiosk.messages import say
from screens.pages.comfort import comfort_button, language_button, read_to_me_button
from screens.pages.games import GAMES, open_shared, table_for
from screens.pages.learn.doors import LEARNING, open_learning
from screens.pages.parts.page import Page
from screens.pages.parts.resume import resume_buttons
from screens.pages.parts.zoo import banner, logo_of
from screens.scene.layout import column, line, present, row, space, tiles, wrap
from screens.scene.nodes import Action, Node, Picture, Target, Text
from screens.session.session import Session

_COVERS = {
    "explore": ("lion", "clownfish", "koala", "atlantic-puffin"),
    **{id: game.cover for id, game in GAMES.items()},
    "quiz": ("red-eyed-tree-frog", "giraffe", "tiger", "walrus"),
    "chains": ("lion", "plains-zebra", "grey-wolf", "red-deer"),
    "sort": ("toco-toucan", "ball-python", "red-panda", "honey-bee"),
}
_ICONS = {"chains": "icons/door-chains", "sort": "icons/door-sort"}
_LARGE_DOORS = 3


class Home(Page):
    is_home = is_a_menu = True

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.resume: list[Target] = []
        self.covers: dict[str, list[str]] = {}
        """The pictures on the door of each activity on offer."""
        self.troubled = self.has_exhibits = False
        self.logo: Picture | None = None

    def shown(self) -> None:
        # The first showing is the first frame of all, or follows a fresh look.
        if self.covers:
            self.session.look_for_changes(self._changed)
        self._read()

    def _changed(self) -> None:
        if self.session.page is self:
            self._read()

    def _read(self) -> None:
        session = self.session
        session.catch_up()
        session.visit.wanted = session.lesson.wanted if session.lesson else Filter()
        self.title = session.lesson.heading if session.lesson else session.station.settings.name
        # Only a lesson, or a zoo that shows its own animals, waits for the catalogue.
        ours = session.station.settings.our_animals != "mixed"
        lesson, stars = session.lesson, self._stars(ours)
        self.has_exhibits = ours and session.offers("explore") and self.catalogue.has("exhibit")
        self.logo = logo_of(session.station)
        steps = filter(session.offers, lesson.activities if lesson else _COVERS)
        self.covers = _each_unlike({each: self._cover(each, stars) for each in steps})
        self.troubled = session.unattended and bool(session.station.troubles())
        self.resume = [] if session.lesson else resume_buttons(session, table_for)

    def _stars(self, ours: bool) -> Sequence[str]:
        if not (lesson := self.session.lesson):
            return door_stars(self.catalogue) if ours else []
        live, edition = self.session.in_class, self.session.edition("rescue")
        if edition and not edition.fillers:
            return edition.ids
        return (
            live.teaching.animals if live and live.teaching else lesson.animal_ids(self.catalogue)
        )

    @property
    def _is_preview(self) -> bool:
        return self is not self.session.pages[0]

    def draw(self) -> Node:
        large = [*self.covers][:_LARGE_DOORS]
        return column(
            *self._top(),
            bool(self.resume) and wrap(*self.resume, align="centre"),
            line(not self.upright, *map(self._door, large), id="doors", share=1),
            wrap(*self._small_doors(), gap="small", align="centre", meaning="navigation"),
            surface="page",
        )

    def _top(self) -> list[Node]:
        session = self.session
        name = banner(
            self.shape,
            self.logo,
            bool(session.station.settings.colour),
            Text(self.title, "headline", "accent", id="title", align="centre"),
            self._in_class() or Text(say("home.invitation"), id="invitation", align="centre"),
        )
        first, last = (
            (language_button(session), comfort_button(session)),
            read_to_me_button(session),
        )
        if self.upright:
            return [row(*first, space(), last, id="bar", gap="small"), name]
        return [row(*first, name._replace(share=1), last, id="bar", gap="small")]

    def back(self) -> None:
        if self._is_preview:
            self.session.close()

    def _in_class(self) -> Node | None:
        if not self.session.in_class:
            return None
        from screens.pages.live.badges import belonging

        return belonging(self.session, partial(open_shared, self.session))

    def _cover(self, activity: str, stars: Sequence[str]) -> list[str]:
        """Of the animals that lie behind the door: a game's are the published ones at first."""
        own, usual = stars, [f"portraits/{id}" for id in _COVERS[activity]]
        if activity in GAMES:
            edition = self.session.edition(activity)
            own = edition.ids if edition else []
        if not own:
            return usual
        start = 2 * [*_COVERS].index(activity)
        # A class keeps its lesson's animals, though one may be removed meanwhile.
        found = (self.catalogue.get(own[(start + n) % len(own)]) for n in range(len(usual)))
        return [portrait_key(each) if each else key for each, key in zip(found, usual, strict=True)]

    def _door(self, activity: str) -> Target:
        first, *others = map(Picture, self.covers[activity])
        name, key = say(f"door.name.{activity}"), self._key(activity)
        words = column(
            Text(name, "heading", align="centre"),
            Text(self._promise(activity), align="centre"),
            gap="none",
        )
        first, more = (
            first._replace(share=1),
            tiles(*others, across=len(others), gap="small", spare=True),
        )
        inside: list[Node] = self.shape.pick(
            wide=[first._replace(share=3), more._replace(share=1), words],
            compact=[first, words],
            upright=[first, column(words, more, align="centre", share=1)],
        )
        if self._is_done(activity):
            inside.append(Text(say("live.done"), "tag", "good"))
        return Target(
            activity, name, partial(self.enter, activity), "card", (*inside, Text(key, "badge")),
            flow="row" if self.upright else "column", tone=f"door/{activity}", key=key,
            default=key == "1", large=True, share=1,
        )  # fmt: skip

    def _promise(self, activity: str) -> str:
        """A lesson's quiz may be of any length."""
        if activity == "quiz" and self.session.lesson:
            return say("live.quiz-promise")
        return say(f"door.promise.{activity}")

    def _is_done(self, activity: str) -> bool:
        return bool(self.session.lesson) and activity in self.session.done

    def _name(self, activity: str) -> str:
        name = say(f"door.name.{activity}")
        if self._is_done(activity):
            return say("live.step-done", step=name)
        return f"{self._key(activity)}. {name}" if self.session.lesson else name

    def _key(self, activity: str) -> str:
        return str([*self.covers].index(activity) + 1)

    def _small_doors(self) -> tuple[Node, ...]:
        session = self.session
        limited = session.in_class and session.in_class.orders.steps is not None
        icons = {each: covers[0] for each, covers in self.covers.items()} | _ICONS
        return present([
            *(
                self._small(each, self._name(each), partial(self.enter, each), icons[each])
                ._replace(key=self._key(each), tone=f"door/{each}" if session.lesson else "")
                for each in [*self.covers][_LARGE_DOORS:]
            ),
            self.has_exhibits
            and self._small("exhibits", say("exhibits.title"), self._exhibits, "icons/signpost"),
            not limited and self._small("topics", say("topics.title"), self._topics, "portraits/green-sea-turtle"),
            self._small("notebook", say("home.notebook"), self._notebook, "icons/notebook"),
            bool(session.visit.notebook)
            and self._small("trail", say("trail.title"), self._trail, "icons/trail"),
            Target("about", say("about.title"), self._about),
            self._staff_door(),
        ])  # fmt: skip

    def _staff_door(self) -> Target:
        if self._is_preview:
            return Target("end-preview", say("steer.end-preview"), self.back, tone="go")
        if self.session.unattended:
            label = say("home.staff-needed") if self.troubled else say("home.staff")
            return Target("staff", label, self._staff, tone="well")
        return Target("teachers", say("home.teachers"), self._teachers, key="t")

    def _small(self, id: str, label: str, action: Action, picture: str) -> Target:
        # In a lesson only its steps have pictures, so that they stand out and share one line.
        aside = self.session.lesson and id not in self.covers
        pictured = (self.wide and not aside) or (
            self.upright and self.session.device.tall and not self.session.comfort.low
        )
        inside = (Picture(picture, size="icon"), Text(label, "label")) if pictured else ()
        return Target(id, label, action, children=inside, flow="row")

    def enter(self, activity: str) -> None:
        from screens.pages.gallery import Gallery
        from screens.pages.play.menu import Menu

        session = self.session
        if activity in LEARNING:
            open_learning(session, activity, session.visit.wanted)
        elif activity == "explore":
            session.open(Gallery(session))
        else:
            cover = self._cover(activity, ())
            session.open(Menu(session, GAMES[activity].table(), cover))

    def _topics(self) -> None:
        from screens.pages.explore.articles import Topics

        self.session.open(Topics(self.session))

    def _exhibits(self) -> None:
        from screens.pages.exhibits import Exhibits

        self.session.open(Exhibits(self.session))

    def _trail(self) -> None:
        from screens.pages.trail import Trail

        self.session.open(Trail(self.session))

    def _notebook(self) -> None:
        from screens.pages.notebook import Notebook

        self.session.open(Notebook(self.session))

    def _about(self) -> None:
        from screens.pages.about import About

        self.session.open(About(self.session))

    def _teachers(self) -> None:
        from screens.pages.staff.entrance import enter_as_teacher

        enter_as_teacher(self.session)

    def _staff(self) -> None:
        from screens.pages.staff.entrance import enter_as_staff

        enter_as_staff(self.session)


def _each_unlike(covers: dict[str, list[str]]) -> dict[str, list[str]]:
    """A child who cannot read tells the doors apart by their first pictures."""
    used: set[str] = set()
    for pictures in covers.values():
        pictures.sort(key=used.__contains__)
        used.add(pictures[0])
    return covers

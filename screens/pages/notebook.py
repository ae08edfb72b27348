"""The animals met in this visit."""

from kiosk.messages import say
from screens.pages.explore.listing import Listing, nobody
from screens.pages.explore.sheet import Sheet
from screens.pages.learn.quiz import Quiz
from screens.pages.parts.page import Page
from screens.pages.parts.paging import footer
from screens.pages.trail import trail_button
from screens.scene.nodes import Node, Target
from screens.session.session import Session


class Notebook(Page):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.listing = Listing(session, lambda id: session.open(Sheet(session, id)))

    def shown(self) -> None:
        self.met = [id for id in self.session.visit.notebook if self.catalogue.get(id)]
        self.title = say("notebook.title", count=len(self.met))
        self.listing.ids = self.met

    def draw(self) -> Node:
        if not self.met:
            return self.framed(nobody(say("notebook.empty")))
        animals, pages = self.listing.draw()
        quiz = self.session.offers("quiz") and Target(
            "quiz", say("notebook.quiz"), self._quiz, tone="go"
        )
        return self.framed(
            animals, footer(self.shape, quiz, trail_button(self.session), pages=pages)
        )

    def _quiz(self) -> None:
        self.session.open(Quiz(self.session, self.met))

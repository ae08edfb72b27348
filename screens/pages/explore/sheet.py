"""One animal's page."""

from pathlib import Path

from kiosk.animals.animal import Animal
from kiosk.animals.factsheet import FactSheet, Section, fact_sheet
from kiosk.animals.fitting import shortened
from kiosk.learning.visit import EXPLORED
from kiosk.messages import say
from screens.pages.explore.compare import ComparePicker
from screens.pages.explore.figures import beside_a_child, red_list_scale, world_map
from screens.pages.parts.animals import NAME_LETTERS, name_of, picture, red_list_chip
from screens.pages.parts.reader import Chapter, Reader, sources_chapter
from screens.scene.layout import Child, column, row, wrap
from screens.scene.nodes import Node, Panel, Picture, Target, Text
from screens.session.session import Session


class Sheet(Reader):
    def __init__(self, session: Session, id: str) -> None:
        super().__init__(session)
        self.animal = self.catalogue[id]
        self.title, self.picture = name_of(self.animal), picture(self.animal)
        self._has_photo = bool(self.animal.photo and Path(self.animal.photo["path"]).is_file())
        self.relatives = self._relatives()
        session.visit.meet(self.animal)
        session.visit.animals_viewed += 1
        if session.visit.animals_viewed >= EXPLORED:
            session.finish("explore")

    @property
    def sheet(self) -> FactSheet:
        return fact_sheet(self.animal, self.session.visit.level)

    def chapters(self) -> list[Chapter]:
        sheet = self.sheet
        own = [*(_fact(each, "accent") for each in sheet.own_facts), *map(Text, sheet.other_text)]
        if self._latin() != (sheet.scientific_name or ""):
            own.append(Text(say("sheet.scientific-name", name=sheet.scientific_name)))
        # A visitor has the animal before them, so the zoo's best line comes first.
        leading = min(1, len(sheet.own_facts)) if sheet.facts else len(own)
        opening = self._opening(sheet, [*own[:leading], *map(_fact, sheet.facts)])
        first = Chapter("facts", sheet.headings.facts, opening, say("sheet.facts-tab"))
        chapters = [first._replace(levelled=bool(self._in_numbers(sheet)))]
        if self._has_photo:
            chapters.append(self._photograph(sheet))
        if rest := own[leading:]:
            chapters.append(Chapter("own", say("sheet.own"), rest, say("sheet.own-tab")))
        for section in sheet.sections:
            if section.id == "threats" and self.animal.iucn:
                chapters.append(self._red_list(sheet))
            chapters.append(self._section(section))
        if sheet.corrections:
            notes = [Text(note, "fact") for note in sheet.corrections]
            chapters.append(
                Chapter("card", sheet.headings.corrections, notes, say("sheet.card-tab"))
            )
        if sheet.sources or (sheet.origins and self.animal.origins.keys() - {"facts"}):
            sources = sources_chapter(sheet.sources)
            chapters.append(sources._replace(body=[*map(Text, sheet.origins), *sources.body]))
        return chapters

    def language_of(self, text: str) -> str:
        return self.animal.language_of(text)

    def turned(self) -> None:
        self.session.visit.read.add((self.animal.id, self.chapters()[self.chapter].id))

    def tools(self) -> list[Child]:
        return [Target("compare", say("compare.title"), self._compare)]

    def aside(self) -> list[Child]:
        return [
            bool(self._latin()) and Text(self._latin(), "note", id="latin", align="centre", language="la"),
            wrap(red_list_chip(self.animal), align="centre"),
            self.wide and _traits(self.sheet),
        ]  # fmt: skip

    def _opening(self, sheet: FactSheet, facts: list[Text]) -> list[Node]:
        nodes: list[Node] = [Text(sheet.name, "label")] if self.title != sheet.name else []
        if sheet.see_it_here:
            nodes.append(Text(say("sheet.see-it-here", place=sheet.see_it_here), "label", "good"))
        nodes += [
            Text(line, "label", "info", id=f"notice/{n}") for n, line in enumerate(sheet.notices)
        ]
        if self.session.visit.level == "older" and self._in_numbers(sheet):
            nodes.append(Text(self._in_numbers(sheet), "label", "accent", id="in-numbers"))
        nodes += facts or [Text(sheet.invitation, "fact")]
        nodes += [Text(sheet.subspecies, id="subspecies")] if sheet.subspecies else []
        nodes += (self._relative(*pair) for pair in self.relatives)
        if sheet.traits and not self.wide:
            nodes.append(_traits(sheet))
        notes = () if sheet.sections else sheet.red_list.sources
        return [*nodes, *(Text(note, "note") for note in notes)]

    def _in_numbers(self, sheet: FactSheet) -> str:
        """Not where its facts already say the same."""
        told = self.animal.origins.get("facts") == "told"
        return " ".join(filter(None, ("" if told else sheet.in_numbers, sheet.family)))

    def _relatives(self) -> list[tuple[Animal, str]]:
        """Each with the label of its button."""
        animal = self.animal
        labels = {each.id: "sheet.same-species" for each in self.catalogue.same_species(animal)}
        if animal.borrows:
            labels = {animal.borrows: "sheet.its-species"}
        elif animal.relative:
            labels.setdefault(animal.relative, "sheet.relative")
        found = ((self.catalogue.get(id), label) for id, label in labels.items())
        return [(other, say(label, name=name_of(other))) for other, label in found if other]

    def _relative(self, other: Animal, label: str) -> Target:
        def meet() -> None:
            self.session.open(Sheet(self.session, other.id), replacing=1)

        return Target(f"relative/{other.id}", label, meet, tone="info")

    def _photograph(self, sheet: FactSheet) -> Chapter:
        assert sheet.photo
        key = f"photo/{Path(sheet.photo.path).name}"
        body: list[Node] = [
            Picture(key, say("sheet.photo-of", name=self.title), aspect=0, share=1),
            Text(sheet.photo.line, "note", id="credit", align="centre"),
        ]
        return Chapter("photo", sheet.headings.photo, body, say("sheet.photo-tab"))

    def _section(self, section: Section) -> Chapter:
        figure = None
        if section.id == "looks" and self.animal.metres:
            figure = beside_a_child(self.animal)
        elif section.id == "home" and (self.animal.range_boxes or self.animal.countries):
            figure = world_map(self.animal)
        body: list[Node] = [
            *self.prose(section.text, apart=figure is None),
            *(Text(line, "label", "accent") for line in section.extra),
        ]
        body += [figure] if figure else []
        levelled = len({*self.animal.sheet[section.id].values()}) > 1
        return Chapter(section.id, section.heading, body, section.tab, levelled=levelled)

    def _red_list(self, sheet: FactSheet) -> Chapter:
        listing, section = sheet.red_list, sheet.red_list.section
        notes = (*section.extra, *listing.sources)
        body: list[Node] = [
            Text(section.text, "fact"),
            red_list_scale(listing.category),
            *(Text(note, "note") for note in notes),
        ]
        return Chapter(section.id, section.heading, body, section.tab)

    def _latin(self) -> str:
        name = self.animal.scientific_name or ""
        return shortened(name, NAME_LETTERS) if self.animal.collection == "local" else name

    def _compare(self) -> None:
        self.session.open(ComparePicker(self.session, self.animal))


def _fact(text: str, tone: str = "") -> Text:
    return Text(f"★ {text}", "fact", tone)


def _traits(sheet: FactSheet) -> Panel:
    lines = (
        row(Text(each.label, "note", share=1), Text(each.value, id=f"trait/{each.id}", share=2))
        for each in sheet.traits
        if each.id != "status"
    )
    return column(*lines, id="traits", meaning="list", gap="none")

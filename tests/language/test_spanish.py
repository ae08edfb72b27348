import json
from dataclasses import replace

import pytest

from kiosk.animals.filter import Filter
from kiosk.animals.finding import finding
from kiosk.animals.maps import range_map
from kiosk.animals.measures import weight
from kiosk.animals.places import whereabouts
from kiosk.language.choice import speaking
from kiosk.language.grammar import grammar
from kiosk.learning.glossary import hard_words
from kiosk.learning.printing import KINDS
from kiosk.learning.quiz import make_quiz
from kiosk.live.teaching import Teaching
from kiosk.messages import all_of, say
from kiosk.station.settings import change_settings
from kiosk.station.station import Station
from screens.pages.staff.page import with_own_station
from screens.scene.nodes import walk
from tests.learning.test_printing import pages_of
from tests.live.room import Room, answer
from tests.screens.test_whole_games import finish
from tests.visitor import Visitor


@pytest.mark.parametrize(
    ("message", "name", "said"),
    [
        ("{x:The} come", "León", "El león come"),
        ("Salva {x:to}", "Jirafa", "Salva a la jirafa"),
        ("Salva {x:to}", "Cóndor de California", "Salva al cóndor de California"),
        ("{x:The} es {x:m=alto|f=alta}", "Águila real", "El águila real es alta"),
        ("Dos {x:plural}", "Tiburón", "Dos tiburones"),
        ("{x:A}", "Tortuga mora", "Una tortuga mora"),
        ("La casa {x:of}", "Dhole", "La casa del animal «Dhole»"),
        ("Vive en {x:place}", "Kenia", "Vive en Kenia"),
        ("Elige {x:the}.", "Gorila occ.", "Elige el gorila occ."),
    ],
)
def test_articles_agreement_and_plurals(message, name, said):
    assert grammar("es").filled(message, {"x": name}) == said


def test_lists_and_numbers(catalogue):
    with speaking("es"):
        both = all_of(["León", "Cebra", "Hiena"])
        assert grammar("es").filled("{x:to}", {"x": both}) == "al león, a la cebra y a la hiena"
        assert all_of(["frutas", "insectos"]) == "frutas e insectos"
        assert all_of(["agua", "hielo"]) == "agua y hielo"
        assert weight(1500) == "1,5 toneladas"
        assert "12\u00a0000" in say("gallery.every", count=12_000)
        assert whereabouts(catalogue["koala"]) == "Australia"
        assert "el océano Ártico" in whereabouts(catalogue["narwhal"])
        assert [form for _, form, _ in hard_words("Es un mamífero. ¡Hábitats!")] == [
            "mamífero",
            "Hábitats",
        ]


def test_a_map_is_lettered_in_spanish(catalogue):
    with speaking("es"):
        spanish = range_map(catalogue["red-deer"])
    assert spanish != range_map(catalogue["red-deer"])


@pytest.mark.parametrize(
    ("typed", "first"),
    [
        ("leon", "lion"), ("LEÓN", "lion"), ("leones", "lion"), ("pinguino rey", "king-penguin"),
        ("chita", "cheetah"), ("vallena", "blue-whale"), ("ipopotamo", "hippopotamus"),
        ("iena", "spotted-hyena"), ("pinwino rey", "king-penguin"), ("jirfa", "giraffe"), ("oso polar", "polar-bear"),
        ("Panthera leo", "lion"), ("hedgehog", "european-hedgehog"),
    ],
)  # fmt: skip
def test_search_ignores_accents_and_knows_spanish_words(catalogue, typed, first):
    with speaking("es"):
        assert catalogue.find(Filter().searching(typed))[0] == first


def test_search_by_trait_and_for_an_absent_animal(catalogue):
    with speaking("es"):
        birds = catalogue.find(Filter().searching("aves del océano"))
        assert finding(catalogue, Filter().searching("vaca")).kind == "alike"
    assert set(birds) == set(catalogue.find(Filter(search="ocean birds"))) != set()


@pytest.mark.parametrize("seed", range(3))
def test_a_quiz_asks_the_same_in_each_language(catalogue, seed):
    def asked():
        return make_quiz(catalogue, catalogue.find(Filter()), seed, 200)

    with speaking("es"):
        spanish = asked()
    for one, other in zip(asked(), spanish, strict=True):
        assert (one.kind, one.animal, one.answer) == (other.kind, other.animal, other.answer)
        assert [each.picture for each in one.choices] == [each.picture for each in other.choices]
        assert one.text != other.text and "el animal «" not in (other.clue + other.text).lower()


def test_json_changes_only_its_texts(run):
    english, spanish = (
        json.loads(run("show", name, "--language", code, "--format", "json").stdout)
        for name, code in (("lion", "en"), ("león", "Spanish"))
    )
    assert spanish["name"] == "León" and english.keys() == spanish.keys()
    changed = {key for key in english if english[key] != spanish[key]}
    assert {"facts", "sheet"} <= changed <= {
        "name", "short_name", "facts", "sheet", "notes", "eats", "eaten_by", "also_called", "kinds", "baby", "features",
    }  # fmt: skip
    exports = [
        run("animals", "--format", "csv", "--language", code).stdout for code in ("en", "es")
    ]
    assert exports[0] == exports[1]


def test_the_setting_is_the_default_and_the_flag_wins(run, station):
    change_settings(station.settings_path, language="es-MX")
    assert run("show", "lion").stdout.startswith("León")
    assert run("--language", "en", "show", "lion").stdout.startswith("Lion")
    assert "¿" in run("quiz", "--seed", 1).stdout and "Hábitat" in run("animals").stdout
    assert "choose en" in run("show", "lion", "--language", "zz").stderr
    station.settings_path.write_text('language = "zz"')
    assert "language must be en" in run("doctor").stdout


@pytest.mark.parametrize("kind", KINDS)
def test_printouts(run, tmp_path, kind):
    run("print", kind, "--lesson", "arctic", "--language", "es", "-o", path := tmp_path / "a.pdf")
    text = " ".join(pages_of(path.read_bytes()))
    assert "Página" in text and "☐ sustituye" not in text and "el animal «" not in text
    assert {"the", "and", "is", "of"}.isdisjoint(text.split()) or kind == "factsheets"


def test_the_button_lasts_for_the_visit_and_staff_pages_stay_english(station):
    station.pin.set("2468")
    child = Visitor(station, unattended=True)
    child.tap("wake")
    child.choose_language("es")
    child.tap("explore")
    assert (child.frame.language, child.text("title")) == ("es", "Explorar")
    child.tap("home", "staff")
    assert (child.frame.language, child.text("home")) == ("en", "Home")
    child.tap("home")
    assert child.node("explore").label == "Explorar"
    child.wait(station.settings.reset_after_seconds + 1)
    assert (child.frame.language, child.text("wake")) == ("en", "Touch to play!")


def every_name_has_its_gender(frame):
    assert [n.text for n in walk(frame.scene) if "animal «" in getattr(n, "text", "")] == []


@pytest.mark.parametrize("game", ["rescue", "builder"])
def test_a_record_is_the_same_in_each_language(station, game, seeded):
    records = []
    for code in ("en", "es"):
        child = Visitor(Station(language=code), lesson=station.lessons.get("ocean"), saves=None)
        child.session.lesson = replace(child.session.lesson, activities=(game,))
        child.session.act(child.session.restart_page)
        child.tap(game, "quick")
        match = child.page.match
        child.checks = [every_name_has_its_gender]
        finish(child)
        records.append(match.record())
    assert records[0] == records[1]


def test_one_class_answers_in_two_languages(station):
    room = Room(station)
    english, spanish = room.pupils(2)
    spanish.choose_language("es")
    # As the teacher's page prepares it: with a catalogue that is then closed.
    arctic = station.lessons.get("arctic")
    room.live.teach(
        with_own_station(station.folder, lambda own: Teaching.of(arctic, own.catalogue))
    )
    room.clock.work()
    assert (english.text("title"), spanish.text("title")) == ("Arctic", "Ártico")
    room.live.ask(1)
    assert "¿" in spanish.text("question") and "¿" not in english.text("question")
    for child in (english, spanish):
        answer(child)
    (run,) = station.lessons.runs(station.lessons.get("arctic"))
    assert (run.right, run.splits[0].asked.text) == (2, english.text("question"))


ZOO = """Name,{name},Facts,{facts},Notes,Notes (es),Food (young)
Dhole,Cuón,It whistles.,Silba.,Shy,Es tímido.,
Sumatran tiger,,It is called Raja.,,,,
Lion,,Ours is ten.,El nuestro tiene diez años.,,,It gets bones.
Binturong,,,,,,
"""


@pytest.mark.parametrize(
    ("name", "facts"),
    [("Name (Spanish)", "Facts (Spanish)"), ("Nombre", "Datos"), ("name_es", "Facts in Spanish"),
     ("Spanish name", "FACTS [ES]")],
)  # fmt: skip
def test_a_zoos_own_text_in_both_languages(run, tmp_path, name, facts):
    (path := tmp_path / "zoo.csv").write_text(ZOO.format(name=name, facts=facts))
    assert run("import", path).exit_code == 0
    catalogue = Station().catalogue
    dhole = catalogue["dhole"]
    assert (dhole.name, dhole.facts, dhole.other_text) == (
        "Dhole",
        ["It whistles."],
        ["Notes: Shy"],
    )
    with speaking("es"):
        dhole, lion = catalogue["dhole"], catalogue["lion"]
        assert catalogue.find(Filter().searching("cuon"))[0] == "dhole"
    assert (dhole.name, dhole.facts, dhole.other_text) == (
        "Cuón",
        ["Silba."],
        ["Notes: Es tímido."],
    )
    assert lion.own_facts == ["El nuestro tiene diez años."] and lion.our_name is None


def test_what_a_zoo_has_not_translated_is_marked_and_an_export_keeps_both(run, tmp_path):
    (path := tmp_path / "zoo.csv").write_text(ZOO.format(name="Nombre", facts="Datos"))
    run("import", path)
    with speaking("es"):
        tiger, binturong = (Station().catalogue[id] for id in ("sumatran-tiger", "binturong"))
    assert tiger.foreign == {"Sumatran tiger": "en", "It is called Raja.": "en"}
    assert tiger.species_name == "Tigre" and binturong.foreign == {"Binturong": "en"}
    child = Visitor(Station(language="es"))
    child.tap("explore")
    child.press(*"leon", "enter")
    child.tap("tab/food")
    note, bones, *_ = child.node("chapter/food").children
    assert note.text == "Este texto está en inglés." and (bones.text, bones.language) == (
        "It gets bones.",
        "en",
    )

    before = run("show", "dhole", "--language", "es").stdout
    (tmp_path / "export.csv").write_bytes(run("animals", "--ours", "--format", "csv").stdout_bytes)
    run("import", "--remove", "zoo.csv")
    run("import", tmp_path / "export.csv")
    assert run("show", "dhole", "--language", "es").stdout == before


def test_a_list_written_in_spanish(run, station, tmp_path):
    change_settings(station.settings_path, language="es", our_language="es")
    (path := tmp_path / "zoo.csv").write_text(
        "Nombre;Nombre científico;Datos\nCuón;Cuon alpinus;Silba.\n"
    )
    assert run("import", path).exit_code == 0
    with speaking("es"):
        dhole = Station().catalogue["cuon"]
    assert (dhole.type, dhole.facts, dhole.foreign) == ("Mammal", ["Silba."], {})
    assert Station().catalogue["cuon"].language_of("Silba.") == "es"


def test_a_column_in_spanish_alone_is_marked_for_english_readers(run, tmp_path):
    path = tmp_path / "zoo.csv"
    path.write_text(
        "Name,Nombre,Food (young) (Spanish)\nGrevy's zebra,Cebra de Grevy,Come pasto.\n"
    )
    assert "'Nombre' is the Spanish" in run("import", path).output
    assert Station().catalogue["grevy-zebra"].language_of("Come pasto.") == "es"
    assert run("show", "Cebra de Grevy", "--language", "es").stdout.startswith("Cebra de Grevy")
    with speaking("es"):
        assert Station().catalogue["grevy-zebra"].short_name == "Cebra"
    assert "Jaguar" in run("animals", "--language", "es", "--habitat", "selva").stdout


def test_the_attract_screen_invites_in_both(station):
    child = Visitor(station, unattended=True)
    child.choose_language("es")
    assert child.node("explore").label == "Explorar"

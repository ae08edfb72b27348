"""A zoo's data folder as the first release wrote it, and that release's commands and JSON."""

import json
import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import click
import pytest

from kiosk.animals.crop import Crop
from kiosk.animals.filter import Filter
from kiosk.cli.group import kiosk
from kiosk.learning.draft import Draft
from kiosk.station.photos import Photo, Photos
from kiosk.station.station import Station
from tests.sync.conftest import FakeClock
from tests.sync.services import Services, match
from tests.visitor import Visitor

STORED = Path(__file__).parent / "first_formats"
PROMISED = json.loads((STORED / "commands.json").read_text(encoding="utf-8"))
"""Each command's flags; and the type of each JSON key, or null where only a null was seen."""
CHIMP = (STORED / "hill-zoo/photos/chimp-db064ff2f35f.jpg").read_bytes()


def unpack(folder):
    shutil.copytree(STORED / "hill-zoo", folder, dirs_exist_ok=True)
    for dump in folder.glob("*.sql"):
        with closing(sqlite3.connect(dump.with_suffix(".db"))) as db:
            db.executescript(dump.read_text(encoding="utf-8"))
        dump.unlink()
    return Station(folder)


@pytest.fixture(scope="module")
def hill_zoo(tmp_path_factory):
    """Tests only read it."""
    return unpack(tmp_path_factory.mktemp("hill-zoo"))


def photo_of(animal):
    return animal.photo and Path(animal.photo["path"]).read_bytes()


def test_an_animal_that_has_shipped_since_keeps_its_text_photograph_and_place(hill_zoo):
    okapi, chimp, bear = map(hill_zoo.catalogue.named, ("Okapi", "Chimp", "Kodiak Bear"))
    assert okapi.own_facts == ["Ours is called Dot.", "Dot was born here."]
    assert okapi.other_text == ["Keeper: Sam", "Weight: 250 kg", "Diet: Leaves and a salt lick"]
    assert (okapi.see_it_here, okapi.photo["author"]) == ("Forest Trail", "Hill Zoo")
    # These shipped under other ids than their rows had.
    assert (chimp.id, chimp.our_name, chimp.see_it_here) == ("chimpanzee", "Chimp", "Ape House")
    assert photo_of(chimp) == CHIMP
    assert hill_zoo.catalogue["red-panda"].photo["author"] == "Lens & Co"
    # And two rows are now of one animal.
    assert (bear.id, bear.exhibits) == ("brown-bear", ["Bear Falls", "North Shore"])
    assert bear.other_text == ["Keeper: Lee", "Keeper: Jo"]


def test_the_rest_of_the_folder_opens_whole(hill_zoo):
    binturong = hill_zoo.catalogue["binturong"]
    assert (binturong.collection, binturong.iucn, binturong.iucn_was) == ("local", "EN", "VU")
    assert (binturong.facts, binturong.has_own_photo) == (["Ours smells of popcorn."], True)
    settings = hill_zoo.settings
    assert (settings.theme, settings.ask_after_seconds) == ("high-contrast", 45)
    for name in ("our-animals", "hot-places", "ocean"):
        results = hill_zoo.lessons.results(hill_zoo.lessons.get(name), hill_zoo.catalogue)
        assert [(t.right, t.wrong) for t in results if t.right or t.wrong] == [(1, 0), (0, 1)]
    hill_zoo.pin.check("2468")
    assert hill_zoo.troubles() == []


def test_a_lesson_on_the_zoos_animals_keeps_those_that_have_shipped(hill_zoo):
    apes, catalogue = hill_zoo.lessons.get("apes"), hill_zoo.catalogue
    assert catalogue.find(apes.wanted) == ["chimpanzee"]
    assert apes.as_data()["filter"] == {"collection": ("local",), "search": "chimp"}
    draft = Draft(
        replace(apes, wanted=Filter().picking({"chimp": "Chimp", "lion": "Lion"})), catalogue
    )
    assert draft.chosen() == ["lion", "chimpanzee"]
    draft.drop("chimpanzee")
    assert draft.chosen() == ["lion"]


@pytest.mark.parametrize(
    ("language", "said", "unsaid"),
    [("en", "Bo paints", "Bo pinta"), ("es", "Bo pinta", "Bo paints")],
)
def test_visitors_read_its_facts_in_their_own_language(hill_zoo, language, said, unsaid):
    child = Visitor(Station(hill_zoo.folder, language), lesson=hill_zoo.lessons.get("apes"))
    child.tap("explore", "animal/chimpanzee")
    assert any(key.startswith("square/chimp-") for key in child.pictures())
    opening = child.texts()
    child.tap("tab/own")
    page = " ".join([*opening, *child.texts()])
    assert (said in page, unsaid in page) == (True, False)


@pytest.mark.parametrize("name", ["rescue", "rescue-short", "builder", "builder-short"])
def test_each_saved_game_goes_on(hill_zoo, station, name):
    """The short game of Wildlife Rescue has the zoo's animals on its dice."""
    save = Path(shutil.copytree(hill_zoo.saves.folder, station.saves.folder), f"{name}.json")
    moves = json.loads(save.read_text(encoding="utf-8"))["moves"]
    child = Visitor(Station(hill_zoo.folder), saves=station.saves)
    child.tap("saved", f"saved/{name}")
    child.until(lambda: child.press("enter") or len(child.page.match.moves) > len(moves))
    later = json.loads(save.read_text(encoding="utf-8"))["moves"]
    assert (later[: len(moves)], len(later) > len(moves)) == (moves, True)


def test_the_photograph_outlasts_a_restore_and_a_second_import(run, home, tmp_path):
    unpack(home)
    assert run("backup", tmp_path / "zoo.zip").exit_code == 0
    shutil.rmtree(home)
    assert run("restore", tmp_path / "zoo.zip").exit_code == 0
    assert run("import", STORED / "zoo.csv").exit_code == 0
    assert photo_of(Station().catalogue["chimpanzee"]) == CHIMP


def test_staff_crop_replace_and_reject_a_photograph_under_a_former_id(hill_zoo, home):
    album = Photos(unpack(home).store)
    chimp, panda = hill_zoo.catalogue["chimpanzee"], hill_zoo.catalogue["red-panda"]
    album.crop(chimp, Crop(10, 20))
    assert (album.of(chimp).square, album.intact(album.of(chimp))) == (Crop(10, 20), CHIMP)
    assert not album.keep(chimp, Photo("Lens", "CC0", "Commons"), b"fetched")
    album.keep(chimp, Photo("Ash", "CC0", "Staff", how="supplied"), b"newer")
    album.reject(panda)
    assert (album.intact(album.of(chimp)), album.of(panda)) == (b"newer", None)
    assert {path.name for path in album.folder.iterdir()} == {p.file for p in album.all().values()}
    assert {*album.all()} == {"okapi", "chimpanzee", "binturong", "lion"}


def test_its_export_still_says_which_animals_are_the_zoos(run):
    assert run("import", STORED / "export.csv").exit_code == 0
    ours = Station().catalogue.animals(Filter.of(ours=["yes"]))
    assert [animal.our_name for animal in ours] == ["Chimp", "Hedgehog"]


def test_its_commands_and_flags_are_all_still_there():
    for line, flags in PROMISED["flags"].items():
        command = kiosk
        for name in line.split()[1:]:
            command = command.get_command(click.Context(command), name)
        today = {flag: each for each in command.params for flag in each.opts}
        for flag, takes in flags.items():
            assert flag in today, (line, flag)
            if isinstance(takes, list):
                assert {*takes} <= {*today[flag].type.choices}, (line, flag)
            else:
                assert today[flag].is_flag == (takes == "flag"), (line, flag)
                assert today[flag].multiple or takes != "values", (line, flag)


def types_in(value, path=""):
    kind = type(value).__name__
    yield path, {"int": "number", "float": "number", "NoneType": None}.get(kind, kind)
    if isinstance(value, dict):
        for key, each in value.items():
            yield from types_in(each, f"{path}.{key}")
    elif isinstance(value, list):
        for each in value:
            yield from types_in(each, f"{path}[]")


@pytest.fixture
def quick_doctor(monkeypatch):
    """Drawing every portrait and trying every voice would take seconds."""
    for slow in ("_content", "_speech"):
        monkeypatch.setattr(f"kiosk.upkeep.doctor.{slow}", lambda *_, **__: ("ok", "Fine"))


def test_the_doctor_finds_nothing_wrong_with_the_folder(run, home, quick_doctor):
    unpack(home)
    shutil.copy(home / "kiosk.db", home / "cache/catalogue-a0b41717209d0c29-dd7fe9f6.db")
    checks = json.loads(run("doctor", "--format", "json").stdout)
    doubted = {each["check"] for each in checks if each["result"] != "ok"}
    assert doubted <= {"terminal size", "colour", "disk"}


def test_its_json_keys_are_all_still_there(run, home, monkeypatch, quick_doctor):
    unpack(home)
    shutil.copy(STORED / "zoo.csv", home)
    monkeypatch.chdir(home)
    monkeypatch.setattr("kiosk.sync.client.Clock", FakeClock)
    with closing(Services(FakeClock())) as services:
        monkeypatch.setenv("KIOSK_GBIF_URL", services.url)
        services.gbif["Phascolarctos cinereus"] = match("Phascolarctos cinereus", "CR")
        for line, promised in PROMISED["json"].items():
            result = run(*line.split(), "--format", "json")
            assert result.exit_code == 0, (line, result.output)
            today = {*types_in(json.loads(result.stdout))}
            for path, kind in promised.items():
                kinds = {each for its_path, each in today if its_path == path}
                assert kinds, (line, path)
                assert kind is None or kinds <= {kind, None}, (line, path)

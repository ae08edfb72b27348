"""`kiosk backup` and `kiosk restore`, and the staff page for them."""

import json
import shutil
import threading
import zipfile
from datetime import date

import pytest

from kiosk.learning.visit import Visit
from kiosk.station.backup import MANIFEST, stored_files
from kiosk.station.station import Station
from kiosk.station.usage import count_visit, daily_counts
from screens.pages.home import Home
from screens.pages.staff.entrance import staff_menu
from tests.visitor import SHAPES, Visitor


@pytest.fixture
def archive(run, station, tmp_path):
    (tmp_path / "ours.csv").write_text("Name\nNumbat\n")
    run("import", tmp_path / "ours.csv")
    run("lesson", "create", "Hot", "--habitat", "desert")
    station.pin.set("2468")
    station.settings_path.write_text('name = "Hill Zoo"')
    assert run("backup", tmp_path / "zoo.zip").exit_code == 0
    return tmp_path / "zoo.zip"


def stored(station):
    return {name: (station.folder / name).read_bytes() for name in stored_files(station.folder)}


def test_a_backup_moves_a_kiosk_to_another_machine(run, archive, tmp_path, monkeypatch):
    monkeypatch.setenv("KIOSK_HOME", str(tmp_path / "other"))
    assert json.loads(run("restore", archive, "--format", "json").stdout)["kept"] is None
    other = Station()
    assert (other.settings.name, other.lessons.get("hot").title) == ("Hill Zoo", "Hot")
    assert other.catalogue.named("Numbat")
    other.pin.check("2468")
    assert {path.stat().st_mode & 0o077 for path in (archive, other.pin.path)} == {0}


def test_a_restore_keeps_what_it_replaces_and_a_running_kiosk_sees_it(run, archive, station):
    run("import", "--remove", "ours.csv")
    run("lesson", "create", "Wet", "--habitat", "wetlands")
    assert station.catalogue.get("numbat") is None
    kept = json.loads(run("restore", archive, "--format", "json").stdout)["kept"]
    station.refresh()
    assert station.catalogue.get("numbat") and run("lesson", "show", "wet").exit_code == 2
    assert run("restore", kept).exit_code == 0
    station.refresh()
    assert station.catalogue.get("numbat") is None and station.lessons.get("wet")


def test_a_backup_is_whole_while_the_kiosk_writes(run, station, tmp_path, monkeypatch):
    stop = threading.Event()

    def visit():
        count_visit(station.store, Visit(games_finished=2), date(2026, 5, 1))

    def write():
        while not stop.wait(0.002):
            visit()

    visit()
    (writer := threading.Thread(target=write)).start()
    codes = [run("backup", tmp_path / f"{number}.zip").exit_code for number in range(5)]
    stop.set()
    writer.join()
    assert codes == [0] * 5
    for number in range(5):
        monkeypatch.setenv("KIOSK_HOME", str(tmp_path / f"other{number}"))
        assert run("restore", tmp_path / f"{number}.zip").exit_code == 0
        (day,) = daily_counts(Station().store)
        assert day["games_finished"] == 2 * day["visits"]


def rewritten(archive, **changes):
    with zipfile.ZipFile(archive) as old:
        files = {name: old.read(name) for name in old.namelist()}
    manifest = json.loads(files[MANIFEST]) | changes.pop("manifest", {})
    with zipfile.ZipFile(archive, "w") as new:
        for name, data in (files | {MANIFEST: json.dumps(manifest)} | changes).items():
            new.writestr(name, data)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: path.write_bytes(path.read_bytes()[:-300]), "cut short"),
        (lambda path: path.unlink(), "No such file"),
        (lambda path: rewritten(path, **{"kiosk.db": b"?" * 9000}), "damaged"),
        (lambda path: rewritten(path, manifest={"files": ["photos/lost.jpg"]}), "damaged"),
        (lambda path: rewritten(path, manifest={"files": ["../out"]}), "no file of a kiosk's"),
        (lambda path: rewritten(path, manifest={"format": 2}), "newer release"),
    ],
)
def test_a_bad_archive_changes_nothing(run, archive, station, spoil, cause):
    spoil(archive)
    before, result = stored(station), run("restore", archive)
    assert (result.exit_code, stored(station)) == (2, before)
    assert cause in result.stderr


def test_a_restore_mends_a_damaged_database(run, archive, station):
    station.store.path.write_bytes(b"?" * 9000)
    assert run("restore", archive).exit_code == 0
    assert Station().catalogue.named("Numbat")


@pytest.mark.parametrize("shape", SHAPES)
def test_staff_back_up_and_restore_on_screen(station, shape):
    station.settings_path.write_text('name = "Hill Zoo"')
    staff = Visitor(station, shape, staff_menu)
    staff.tap("backups", "make", "ok")
    station.settings_path.write_text('name = "Another"')
    staff.tap(*staff.ids("backup/"), "confirm", "ok")
    assert (type(staff.page), staff.text("title")) == (Home, "Hill Zoo")


def test_a_browser_is_sent_its_backup(station):
    station.pin.set("2468")
    staff = Visitor(station, at_machine=False, unattended=True)
    staff.press("x")
    staff.tap("staff")
    staff.press(*"2468", "enter")
    staff.tap("backups", "make")
    assert [data[:2] for data in staff.host.files.values()] == [b"PK"]
    assert str(station.folder) not in " ".join(staff.texts())


def test_an_empty_folder_does_not_replace_a_good_backup(run, archive, tmp_path, monkeypatch):
    before = archive.read_bytes()
    monkeypatch.setenv("KIOSK_HOME", str(tmp_path / "typo"))
    refused = run("backup", str(archive))
    assert refused.exit_code == 2 and str(tmp_path / "typo") in refused.stderr
    assert archive.read_bytes() == before


def test_staff_are_told_of_a_lost_folder_until_it_is_restored(run, archive, station):
    station.refresh()
    shutil.rmtree(station.folder)
    station.refresh()
    assert "restore a backup" in "".join(station.troubles())
    run("restore", str(archive))
    station.refresh()
    assert station.troubles() == []

"""Damage is found and named, a newer release's files are left alone, and nothing ends in a traceback."""

import json
import os
import sqlite3
import subprocess
from contextlib import closing

import pytest

from kiosk.station.station import Station
from tests.station.test_hard_times import checks
from tools.terminal import KIOSK

HUGE = "9" * 5000
NEXT_MIGRATION = "insert into _sqlite_migrations (migration_set, name) values ('kiosk', 'next')"


@pytest.fixture
def used(run, station, tmp_path):
    (tmp_path / "ours.csv").write_text("Name,Diet\nNumbat,Carnivore\nQuokka,Herbivore\n")
    run("import", tmp_path / "ours.csv")
    station.pin.set("2468")
    return station.folder


def sql(path, statement):
    with closing(sqlite3.connect(path)) as db, db:
        db.execute(statement)


def spoil_cache(folder):
    for path in folder.glob("cache/catalogue-*.db"):
        data = path.read_bytes()
        path.write_bytes(data[:9000] + b"?" * 100 + data[9100:])


@pytest.mark.parametrize(
    ("spoil", "check", "cause"),
    [
        (lambda folder: os.truncate(folder / "kiosk.db", 0), "database", "emptied"),
        (lambda folder: os.truncate(folder / "kiosk.db", 6000), "database", "damaged"),
        (lambda folder: sql(folder / "kiosk.db", "drop table usage"), "database", "usage"),
        (lambda folder: sql(folder / "kiosk.db", "update local_animals set cells = '{'"), "database", "Numbat"),
        (lambda folder: os.truncate(folder / "pin.db", 0), "staff PIN", "Set it again"),
        (lambda folder: os.truncate(folder / "pin.db", 5000), "staff PIN", "Set it again"),
        (spoil_cache, "cache", "Damaged"),
    ],
)  # fmt: skip
def test_doctor_names_the_damage_and_visitors_still_browse(run, used, spoil, check, cause):
    spoil(used)
    result, detail = checks(run)[1][check]
    assert result != "ok" and cause in detail
    assert "Koala" in run("animals").stdout


@pytest.mark.parametrize(
    ("name", "age", "check"),
    [
        ("kiosk.db", lambda path: sql(path, NEXT_MIGRATION), "database"),
        ("pin.db", lambda path: sql(path, "pragma user_version = 2"), "staff PIN"),
        ("settings.toml", lambda path: path.write_text("format = 2\nnew = 1"), "settings"),
        ("lessons/next.toml", lambda path: path.write_text("format = 3"), "lessons"),
        ("saves/rescue-1.json", lambda path: path.write_text('{"format": 2}'), "saved games"),
    ],
)  # fmt: skip
def test_a_newer_releases_file_is_called_that_and_left_as_it_is(run, used, name, age, check):
    (used / name).parent.mkdir(exist_ok=True)
    age(used / name)
    before, detail = (used / name).read_bytes(), checks(run)[1][check][1]
    assert "newer release" in detail and "damaged" not in detail
    assert ((used / name).read_bytes(), Station().damaged_files()) == (before, [])


@pytest.mark.parametrize("number", [HUGE, "9" * 30, "-" + "9" * 30], ids=len)
@pytest.mark.parametrize(
    "command",
    [
        "simulate rescue --games {}",
        "simulate rescue --games 1 --option cards_left={}",
        "simulate builder --games 1 --option markets={}",
        "lesson create Hot --seed {}",
        "serve --port {}",
        "serve --sessions {}",
    ],
)
def test_a_huge_integer_is_bad_input(run, command, number):
    assert run(*command.format(number).split()).exit_code == 2


@pytest.mark.parametrize(
    ("name", "text", "command"),
    [
        ("a.json", f'{{"format": 1, "game": "rescue", "players": ["A", "B"], "moves": [], "seed": {HUGE}}}', "replay"),
        ("a.toml", f"format = 1\ntitle = 'A'\nseed = {HUGE}", "lesson add"),
        ("a.toml", "a" + ".a" * 10_000 + " = 1", "lesson add"),
        ("a.toml", "a = " + "[" * 10_000, "lesson add"),
    ],
    ids=["record's seed", "lesson's seed", "dotted keys", "brackets"],
)  # fmt: skip
def test_a_monstrous_file_is_bad_input(run, tmp_path, name, text, command):
    (tmp_path / name).write_text(text)
    result = run(*command.split(), tmp_path / name)
    assert (result.exit_code, len(result.stderr) < 1000) == (2, True)


@pytest.mark.parametrize(
    ("line", "code", "cause"),
    [
        ("{} pin <&-", 2, ""),
        ("{} animals >/dev/full", 1, "No space left"),
        ("ulimit -f 1; {} print cards --search koala -o out.pdf", 1, "too large"),
        ("ulimit -f 0; {} lesson export ocean -o out.toml", 1, "too large"),
        ("echo 2468 | {0} pin; ulimit -f 0; {0} backup out.zip", 1, "too large"),
    ],
)
def test_closed_streams_and_full_disks_leave_no_traceback_and_no_part(
    station, tmp_path, line, code, cause
):
    done = subprocess.run(
        line.format(KIOSK), shell=True, cwd=tmp_path, capture_output=True, text=True
    )
    assert done.returncode == code and cause in done.stderr and "Traceback" not in done.stderr
    assert [*tmp_path.rglob("*.part"), *tmp_path.glob("out.*")] == []


def test_an_import_that_could_not_be_exported_and_imported_again_is_refused(
    run, tmp_path, monkeypatch
):
    size = len(run("animals", "--format", "csv").stdout_bytes)
    monkeypatch.setattr("kiosk.animals.importing.limits.MOST_BYTES", size + 20_000)
    codes = []
    for file in "abcdefgh":
        rows = (f"{file}{number},{'word ' * 20}" for number in range(40))
        (tmp_path / f"{file}.csv").write_text("\n".join(["Name,Fact", *rows]))
        codes.append(run("import", tmp_path / f"{file}.csv").exit_code)
    assert (codes[0], codes[-1]) == (0, 2)
    (tmp_path / "all.csv").write_bytes(run("animals", "--format", "csv").stdout_bytes)
    report = json.loads(run("import", tmp_path / "all.csv", "--dry-run", "--format", "json").stdout)
    assert (report["added"], report["updated"]) == ([], [])

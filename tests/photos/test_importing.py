"""`kiosk import` with photographs."""

import io
import json
import sqlite3
from pathlib import Path, PurePath

import pytest
from PIL import Image
from python_calamine import CalamineWorkbook

from kiosk.album.naming import Names
from kiosk.animals.animal import Animal
from kiosk.animals.portraits import cutout_key, portrait_key
from kiosk.artwork import artwork
from kiosk.station.station import Station
from kiosk.sync import jpeg
from tests.photos.pictures import HEIC, colour_at, save, sideways


@pytest.fixture
def pics(tmp_path):
    (tmp_path / "pics").mkdir()
    return tmp_path / "pics"


@pytest.fixture
def bring(run, tmp_path):
    def bring(table, *more):
        (tmp_path / "zoo.csv").write_text(table, encoding="utf-8")
        result = run("import", tmp_path / "zoo.csv", *more, "--format", "json")
        assert result.exit_code == 0, result.output
        return json.loads(result.stdout)["photos"]

    return bring


@pytest.fixture
def animal(home):
    return lambda name: Station(home).catalogue.named(name)


def stored(animal):
    return Path(animal.photo["path"]).read_bytes()


def kept_files(home):
    return sorted(home.glob("photos/*")) + sorted(home.glob("cache/incoming*"))


@pytest.mark.parametrize(
    ("file", "ids"),
    [
        ("GREVYS_ZEBRA.JPG", "zebra"), ("grevy-zebra (2).jpg", "zebra"),
        ("Grevy’s Zebra copy 2.jpg", "zebra"), ("GrevysZebra03.jpg.jpg", "zebra"),
        ("07 equus grevyi.png", "zebra"), ("Grevy's zebra/IMG_0042.HEIC", "zebra"),
        ("Lion (African).jpg", "lion"), ("african lion.jpg", "lion"), ("lion_1.jpg", "lion"),
        ("Zorro a\u0301rtico.jpg", "fox"), ("パンダ2.jpg", "panda"), ("Pen 1 2.jpg", "pen-1"),
        ("pen12.jpg", "pen-12"), ("Panthera tigris.jpg", "amur sumatran"), ("sea lion.jpg", ""),
        ("Lion/Amur tiger.jpg", "amur"), ("tiger.jpg", ""), ("2.jpg", ""), ("!.jpg", ""),
        ("pygmy goat.jpeg", "goats"),
    ],
)  # fmt: skip
def test_files_are_named_as_people_name_them(file, ids):
    rows = [
        ("zebra", "Grevy's Zebra", "Equus grevyi"), ("fox", "Zorro ártico", None),
        ("panda", "パンダ", None), ("pen-1", "Pen 1", None), ("pen-12", "Pen 12", None),
        ("amur", "Amur tiger", "Panthera tigris altaica"), ("emoji", "🦓", None),
        ("goats", "Pygmy goats", None),
        ("sumatran", "Sumatran tiger", "Panthera tigris sumatrae"),
    ]  # fmt: skip
    animals = [(name, Animal(id, name, "local", latin)) for id, name, latin in rows]
    names = Names([*animals, ("Lion (African)", Animal("lion", "Lion", "index"))])
    assert names.meant_by(PurePath(file))[0] == ids.split()


def test_each_format_is_turned_upright_and_tells_nothing_of_where(bring, pics, animal):
    for name in ("Aaa.jpg", "Bbb.png", "more/Ccc.webp"):
        sideways(pics / name)
    (pics / "Ddd.HEIC").write_bytes(HEIC.read_bytes())
    assert all(b"SecretPhone" in path.read_bytes() for path in pics.rglob("*.*"))
    names = ["Aaa", "Bbb", "Ccc", "Ddd"]
    assert bring("\n".join(["Name", *names]), "--photos", pics)["added"] == names
    for data in map(stored, map(animal, names)):
        picture = Image.open(io.BytesIO(data))
        assert (picture.size, dict(picture.getexif())) == ((64, 96), {})
        assert (colour_at(data, down=0.2), colour_at(data, down=0.8)) == ("red", "blue")
        assert b"SecretPhone" not in data


@pytest.mark.parametrize(
    ("mode", "fill", "form", "level"),
    [("I;16", 0x8000, "PNG", 128), ("LA", (0, 0), "PNG", 255), ("CMYK", (0, 0, 0, 255), "JPEG", 0)],
)
def test_unusual_colours_come_out_right(mode, fill, form, level):
    Image.new(mode, (3300, 40), fill).save(file := io.BytesIO(), form)
    made = Image.open(io.BytesIO(jpeg.own_jpeg(file)))
    assert made.width == 1600 and abs(made.convert("L").getpixel((5, 5)) - level) < 3


@pytest.mark.filterwarnings("ignore::PIL.Image.DecompressionBombWarning")
def test_a_huge_picture_is_taken_if_memory_allows(monkeypatch):
    Image.new("L", (16320, 12240), 90).save(ordinary := io.BytesIO(), "JPEG")
    Image.new("1", (6000, 5000)).save(heavy := io.BytesIO(), "PNG")
    monkeypatch.setattr(jpeg, "free_memory", lambda: 100e6)
    assert Image.open(io.BytesIO(jpeg.own_jpeg(ordinary))).size == (1600, 1200)
    with pytest.raises(jpeg.TooManyPixels, match="memory"):
        jpeg.own_jpeg(heavy)


def test_the_column_the_credit_and_the_report(bring, run, pics, tmp_path, animal):
    save(tmp_path / "beside" / "IMG 1.JPG", "red")
    save(pics / "trip" / "img2.jpg", "blue")
    for name in ("Ccc 10.jpg", "car park.jpg", "._Eee.jpg", "__MACOSX/Eee.jpg"):
        save(pics / name, "red")
    save(pics / "Ccc 2.jpg", "lime")
    (pics / "Ccc.jpg").write_bytes(save(pics / "Ccc.jpg").read_bytes()[:300])
    (pics / "Thumbs.db").write_text("litter")
    table = (
        "Name,Photo,Photo credit\nAaa,beside\\img 1.jpg,Ann Lens\nBbb,C:\\Users\\me\\IMG2.JPG,\n"
        f"Ccc,,\nDdd,https://zoo.example/img2.jpg,\nEee,{'x' * 300}.jpg,\nKoala,,"
    )
    report = bring(table, "--photos", pics)
    assert [colour_at(stored(animal(name))) for name in report["added"]] == ["red", "blue", "lime"]
    assert [animal(name).photo["author"] for name in ("Aaa", "Bbb")] == ["Ann Lens", ""]
    assert (report["no_picture"], report["unmatched"]) == (["Ddd", "Eee"], ["car park.jpg"])
    assert report["spare"] == ["Ccc 10.jpg"]
    reasons = {each["animal"]: each["reason"] for each in report["problems"]}
    assert "never fetched" in reasons["Ddd"] and "damaged" in reasons["Ccc"] and "Eee" in reasons
    text = run("import", tmp_path / "zoo.csv", "--photos", pics).stdout
    for words in ("Ddd and Eee", "car park.jpg", "Ccc.jpg (for Ccc)", "as before: 3"):
        assert words in text


def test_a_dry_run_and_a_failure_leave_nothing(bring, run, pics, home, tmp_path, animal):
    save(pics / "Aaa.jpg")
    assert bring("Name\nAaa", "--photos", pics, "--dry-run")["added"] == ["Aaa"]
    assert run("import", tmp_path / "zoo.csv", "--photos", pics / "absent").exit_code == 2
    assert sorted(path.name for path in home.iterdir()) == ["cache"] and not kept_files(home)
    bring("Name\nAaa", "--photos", pics)
    before = kept_files(home)
    with sqlite3.connect(home / "kiosk.db") as db:
        db.execute(
            """create trigger full before insert on photos when new.id = 'bbb'
            begin select raise(abort, 'no room'); end"""
        )
    db.close()
    save(pics / "Aaa.jpg", "blue"), save(pics / "Bbb.jpg")
    (tmp_path / "zoo.csv").write_text("Name\nAaa\nBbb")
    assert run("import", tmp_path / "zoo.csv", "--photos", pics).exit_code == 1
    assert kept_files(home) == before and colour_at(stored(animal("Aaa"))) == "red"
    assert Station(home).catalogue.get("bbb") is None


def test_importing_again_reads_nothing_and_keeps_the_crop(
    bring, run, pics, animal, station, home, monkeypatch
):
    save(pics / "Koala.jpg", "red", "blue", size=(200, 64))
    bring("Name\nKoala", "--photos", pics)
    for crop, colour in (("0,50", "red"), ("100,50,200", "blue")):
        assert run("sync", "koala", "--crop-photo", crop).exit_code == 0
        square = artwork(cutout_key(animal("Koala")), station).data
        assert {colour_at(square, across) for across in (0.05, 0.95)} == {colour}
        assert len({*Image.open(io.BytesIO(square)).size}) == 1
    for name, crop in (("koala", "101,0"), ("koala", "1,1,50"), ("koala", "left"), ("lion", "1,1")):
        assert run("sync", name, "--crop-photo", crop).exit_code == 2
    key = portrait_key(animal("Koala"))
    with monkeypatch.context() as patched:
        patched.delattr(jpeg, "own_jpeg")
        assert bring("Name\nKoala", "--photos", pics)["unchanged"] == ["Koala"]
        assert not bring("Name,Photo,Photo credit\nKoala,koala.jpg,Bo")["problems"]
    assert (portrait_key(animal("Koala")), animal("Koala").photo["author"]) == (key, "Bo")
    save(pics / "Koala.jpg", "lime")
    assert bring("Name\nKoala", "--photos", pics)["replaced"] == ["Koala"]
    assert animal("Koala").photo["crop"] == "50,40,100" and len(kept_files(home)) == 1


def test_what_staff_chose_outlasts_the_same_import(bring, run, pics, tmp_path, animal):
    save(pics / "Aaa.jpg"), save(pics / "Aaa 2.jpg", "lime"), save(pics / "Bbb.jpg")
    bring("Name\nAaa\nBbb", "--photos", pics)
    own = save(tmp_path / "own.png", "blue")
    run("sync", "aaa", "--supply-photo", own, "--author", "Us", "--licence", "CC0")
    run("sync", "bbb", "--reject-photo")
    assert len(bring("Name\nAaa\nBbb", "--photos", pics)["problems"]) == 2
    assert colour_at(stored(animal("Aaa"))) == "blue" and animal("Bbb").photo is None
    assert portrait_key(animal("Aaa")).startswith("square/")
    run("import", "--remove", "zoo.csv")
    assert bring("Name\nAaa\nBbb", "--photos", pics)["added"] == ["Aaa", "Bbb"]


def test_photographs_go_with_their_animals(bring, run, pics, home, animal):
    for name in ("Aaa", "Bbb", "Ccc", "Koala"):
        save(pics / f"{name}.jpg")
    bring("Name\nAaa\nBbb\nCcc\nKoala", "--photos", pics)
    bring("Name\nBbb\nCcc\nKoala", "--replace")
    run("import", "--remove-animal", "Bbb")
    assert [path.name[:3] for path in kept_files(home)] == ["ccc", "koa"]
    run("import", "--remove", "zoo.csv")
    assert not kept_files(home) and portrait_key(animal("Koala")) == "portraits/koala"


def test_a_lost_file_is_noticed_and_mended(bring, run, pics, tmp_path, animal, station):
    save(pics / "Aaa.jpg")
    bring("Name\nAaa", "--photos", pics)
    aaa, whole = animal("Aaa"), stored(animal("Aaa"))
    run("backup", tmp_path / "all.zip")
    for mend in (
        ("restore", tmp_path / "all.zip"),
        ("import", tmp_path / "zoo.csv", "--photos", pics),
    ):
        Path(aaa.photo["path"]).write_text("spoilt")
        assert "'aaa' is missing or damaged" in run("doctor").stdout
        assert artwork(portrait_key(aaa), station).media_type == "image/svg+xml"
        assert "Import it again" in run("sync", "aaa", "--only", "photos").stdout
        assert run(*mend).exit_code == 0 and stored(animal("Aaa")) == whole
    result = run("sync", "aaa", "--only", "photos", "--format", "json")
    assert json.loads(result.stdout)["unchanged"] and stored(animal("Aaa")) == whole


def test_the_template_is_written_only_to_a_new_workbook(run, tmp_path):
    path = tmp_path / "start.xlsx"
    assert run("import", "--template", path).exit_code == 0
    assert "Photo credit" in CalamineWorkbook.from_path(path).get_sheet_by_index(0).to_python()[0]
    path.write_text("a morning's work")
    for refused in (path, tmp_path / "start.csv", tmp_path / "absent" / "start.xlsx"):
        assert run("import", "--template", refused).exit_code == 2
    assert path.read_text() == "a morning's work" and not (tmp_path / "start.csv").exists()

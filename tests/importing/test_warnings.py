"""What the report tells a keeper to look at."""

import pytest

LIST = "Name,On show,Talk times\nLion,{},TBC\nKea,Y,2pm\nDhole,Y,\n"


def test_going_off_show_and_coming_back_are_told(bring, show):
    first = bring(LIST.format("no"))
    assert (first["off_show"], first["unchanged"]) == (["Lion"], [])
    again, back = bring(LIST.format("no")), bring(LIST.format("yes"))
    assert (again["off_show"], again["back_on_show"], back["back_on_show"]) == ([], [], ["Lion"])
    assert (show("lion")["talk_times"], show("kea")["talk_times"]) == (None, "2pm")


def test_a_list_saved_under_another_name_is_noticed_once(run, tmp_path):
    def imported(name):
        (tmp_path / name).write_text(LIST.format("Y"))
        return run("import", str(tmp_path / name)).stdout.splitlines()[-1]

    assert "Check" not in imported("animals.csv") + imported("animals.csv")
    assert imported("animals Jan.csv").startswith(
        "Check: 3 of these animals are also in 'animals.csv'"
    )


@pytest.mark.parametrize(
    ("one", "other", "told"),
    [
        ("Savanna", "Savannah", 1),
        ("Asia Trail", "Asia Trial", 1),
        ("Rain forest", "Rainforest", 1),
        ("Savanna", "savanna ", 0),
        ("Pond 1", "Pond 2", 0),
        ("House A", "House B", 0),
        ("A AA", "AA A", 0),
        ("Cat House", "Bat House", 0),
    ],
)
def test_exhibits_one_slip_apart_are_asked_about(bring, one, other, told):
    assert len(bring(f"Name,Exhibit\nKea,{one}\nDhole,{other}\n")["warnings"]) == told


def test_a_private_column_is_named_until_it_is_hidden(bring, run):
    table = "Name,Vet notes,Velvet antlers\nKea,limping,no\n"
    (warning,) = bring(table)["warnings"]
    assert "'Vet notes'" in warning and "Velvet" not in warning
    run("columns", "--hide", "Vet notes")
    assert bring(table)["warnings"] == []

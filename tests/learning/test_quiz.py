import json
from random import Random

import pytest

from kiosk.animals.animal import Animal
from kiosk.animals.filter import Filter
from kiosk.animals.foods import foods, menu
from kiosk.animals.traits import SCALE, recognise
from kiosk.artwork import artwork
from kiosk.learning.asking import Asker
from kiosk.learning.quiz import Attempt, make_quiz


def about(animal, asker):
    return [question for ask in asker.kinds().values() if (question := ask(animal))]


@pytest.fixture(scope="module")
def everything(catalogue):
    """Every kind of question on every animal, at both levels."""
    animals = catalogue.animals(Filter())
    askers = [Asker(animals, level, Random(n)) for n, level in enumerate(("young", "older"))]
    return [question for asker in askers for animal in animals for question in about(animal, asker)]


def test_exactly_one_answer_is_true(catalogue, everything):
    def is_true(question, choice):
        animal, (_, id) = catalogue[question.animal], choice.picture.split("/")
        other = catalogue.get(id)
        match question.kind:
            case "food" if id in foods() and choice.label == foods()[id].name:
                return id in menu(animal.id)
            case "food":
                return choice.label in animal.true("diet")
            case "habitat" | "type" | "continent":
                return choice.label in animal.true(question.kind)
            case "hunter":
                return bool({*other.true("continent")} & {*animal.true("continent")})
            case "danger":
                return other.iucn != "LC"
            case "weight":
                return other.mass_kg > animal.mass_kg / 2
        step = SCALE.index(animal.iucn) - SCALE.index(recognise("iucn", animal.status))
        return choice.label == ("Safer" if step < 0 else "More at risk")

    assert len({question.kind for question in everything}) == 8
    for question in everything:
        truths = [is_true(question, choice) for choice in question.choices]
        assert truths == [number == question.answer for number in range(3)], question


def test_each_has_a_clue_pictures_and_a_reason_that_says_more_than_the_answer(shipped, everything):
    for question in everything:
        assert question.clue and len({choice.label for choice in question.choices}) == 3
        assert len(question.explanation.split()) >= len(question.right.label.split()) + 6, question
    keys = {
        each.picture for question in everything for each in (*question.choices, *question.shown)
    }
    assert [key for key in keys if not artwork(key, shipped)] == []


def test_wrong_answers_are_those_that_a_child_might_give(everything):
    def options(id, kind):
        return next(
            {c.label for c in q.choices} for q in everything if (q.animal, q.kind) == (id, kind)
        )

    assert "Fish" in options("orca", "type")
    assert "Bird" in options("rodrigues-fruit-bat", "type")
    assert "Insect" in options("red-knee-tarantula", "type")
    assert "Ocean" not in options("meerkat", "habitat")


def test_a_quiz_is_seeded_varied_and_about_the_animals_asked_for(catalogue):
    ocean = catalogue.find(Filter.of(habitat=["ocean"]).for_teaching())
    quiz = make_quiz(catalogue, ocean, seed=4)
    assert (
        quiz == make_quiz(catalogue, reversed(ocean), seed=4) != make_quiz(catalogue, ocean, seed=5)
    )
    assert len({question.animal for question in quiz} & {*ocean}) == 5
    assert len({question.kind for question in quiz}) >= 4


def test_too_few_animals_are_filled_up(catalogue):
    assert [question.animal for question in make_quiz(catalogue, ["koala"], 1)][:3] == ["koala"] * 3
    assert len(make_quiz(catalogue, [], 1)) == 5
    assert (
        about(Animal("x", "X", "local"), Asker(catalogue.animals(Filter()), "young", Random(1)))
        == []
    )


def test_a_missed_question_comes_back_once_with_its_answers_moved(catalogue):
    attempt = Attempt(make_quiz(catalogue, [], 1))
    for turn, right in enumerate([True, False, True, False, True, True, False]):
        attempt.answer((attempt.asked_at(turn).answer + (not right)) % 3)
    assert attempt.order == [0, 1, 2, 3, 4, 1, 3]
    assert attempt.outcomes() == ["right", "second-try", "right", "missed", "right"]
    first, again = attempt.asked_at(1), attempt.asked_at(5)
    assert first.right == again.right and first.answer != again.answer


def test_the_command_prints_the_same_quiz_for_a_seed_and_a_lessons_own(run, station):
    def quiz(*arguments):
        return json.loads(run("quiz", *arguments, "--format", "json").stdout)

    desert = quiz("--habitat", "desert", "--count", 12, "--seed", 3)
    assert len(desert) == 12 and desert == quiz("--habitat", "desert", "--count", 12, "--seed", 3)
    for each in desert:
        assert each["answer"] in each["options"]
        assert "Desert" in station.catalogue[each["animal"]].true("habitat")
    lesson = station.lessons.get("ocean").questions(station.catalogue)
    assert quiz("--lesson", "ocean") == [question.as_json() for question in lesson]
    questions, answers = " ".join(run("quiz", "--lesson", "ocean").stdout.split()).split("Answers")
    assert lesson[0].text in questions and lesson[0].explanation in answers


@pytest.mark.parametrize(
    "arguments", ["--count 0", "--search qqxj", "--lesson ocean --habitat desert", "--lesson none"]
)
def test_the_command_refuses_what_makes_no_quiz(run, arguments):
    assert run("quiz", *arguments.split()).exit_code == 2

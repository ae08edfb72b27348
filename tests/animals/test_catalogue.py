from hypothesis import given
from hypothesis import strategies as st

from kiosk.animals.filter import Filter
from kiosk.animals.traits import VALUES
from kiosk.station.station import Station

filters = st.builds(
    Filter,
    st.lists(st.sampled_from(list(VALUES)), max_size=3, unique=True).flatmap(
        lambda traits: st.fixed_dictionaries(
            {
                trait: st.lists(st.sampled_from(VALUES[trait]), min_size=1, unique=True).map(tuple)
                for trait in traits
            }
        )
    ),
    true_only=st.booleans(),
)


def ids(catalogue, wanted):
    return catalogue.find(wanted)


@given(filters)
def test_values_mean_or_and_traits_mean_and(catalogue, wanted):
    def matches(animal, trait, chosen):
        return {*chosen} & {
            *animal.true(trait),
            *(() if wanted.true_only else animal.printed(trait)),
        }

    everyone = catalogue.animals(Filter())
    expected = {a.id for a in everyone if all(matches(a, *each) for each in wanted.values.items())}
    assert set(ids(catalogue, wanted)) == expected


@given(filters, st.sampled_from(list(VALUES)))
def test_a_count_is_what_choosing_that_value_would_show(catalogue, wanted, trait):
    for value, count in catalogue.counts(wanted, trait).items():
        assert count == len(catalogue.find(wanted.choosing(trait, value)))


def test_a_match_on_a_wrong_printed_value_comes_last(catalogue):
    arctic = Filter.of(habitat=["arctic"])
    assert catalogue.find(arctic)[-1] == "king-penguin"
    assert "king-penguin" not in ids(catalogue, arctic.for_teaching())
    assert "koala" in catalogue.find(Filter.of(habitat=["forest"]).for_teaching())


def test_the_database_builds_itself_and_mends_itself(home):
    assert Station().catalogue["koala"].name == "Koala"
    (cache,) = (home / "cache").iterdir()
    cache.write_bytes(cache.read_bytes()[:5000])
    assert Station().catalogue["koala"].name == "Koala"


def test_it_works_without_a_data_folder(home):
    home.write_text("a file where the folder should be")
    assert Station().catalogue["koala"].name == "Koala"

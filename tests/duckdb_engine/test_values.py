"""Tests text forms on seeded values, against exact arithmetic and Python's own readers."""

import csv
import io
import math
import random
import struct
from contextlib import closing
from decimal import Decimal
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from conftest import write_files
from yamaa_adapters.duckdb import engine
from yamaa_adapters.duckdb.errors import Rejected
from yamaa_adapters.duckdb.release import Release
from yamaa_adapters.duckdb.run.database import Database

SPEC = """\
yamaa: "1.0"
type: spec
domain: XX
keys: [SEQ]
input:
  IN: {{path: in.csv, ordinal: SEQ, types: {{X: {type}}}}}
output: {{path: out.csv, columns: [SEQ, Y]}}
columns:
  - {{name: SEQ, type: int, derivation: IN.SEQ}}
  - {{name: Y, type: str, derivation: {derivation}}}
"""


@pytest.fixture(scope="module")
def derive(tmp_path_factory):
    folder = tmp_path_factory.mktemp("values")

    def derive(text, type="str", derivation="IN.X", version="0.6.2"):
        spec = SPEC.format(type=type, derivation=derivation)
        write_files(folder, {"spec.yaml": spec, "in.csv": text})
        engine.run(folder / "spec.yaml", Release(version), database)
        with (folder / "out.csv").open(encoding="utf-8", newline="") as file:
            return [row["Y"] for row in csv.DictReader(file)]

    with closing(Database()) as database:
        yield derive


def doubles():
    dice = random.Random(1)
    any_bits = [struct.unpack("d", dice.randbytes(8))[0] for _ in range(2000)]
    halves = [dice.randrange(-(10**7), 10**7, 5) / 10 ** dice.randrange(6) for _ in range(2000)]
    borders = [math.nextafter(10.0**n, to) for n in range(-8, 23) for to in (0, 10.0**n, math.inf)]
    whole = [float(dice.randrange(2**52, 2**54)) for _ in range(500)]
    return [x for x in [0.0, -0.0, *any_bits, *halves, *borders, *whole] if math.isfinite(x)]


def as_column(values):
    return "".join(f"{line}\n" for line in ["X", *values])


def test_a_float_is_written_in_its_shortest_digits_without_an_exponent(derive):
    numbers = doubles()
    shortest = [f"{Decimal(repr(x)).normalize():f}" for x in numbers]
    assert derive(as_column(numbers), "float") == shortest


@pytest.mark.parametrize("places", [0, 1, 4, 25])
def test_rounding_follows_the_exact_value(derive, places):
    def rounded(x):
        units = math.floor(abs(Fraction(x)) * 10**places + Fraction(1, 2) + Fraction(1, 2**26))
        return Fraction(-units if x < 0 else units, 10**places)

    numbers = doubles()
    texts = derive(
        as_column(numbers), "float", f"{{str_decimal: {{source: IN.X, decimals: {places}}}}}"
    )
    assert list(map(Fraction, texts)) == list(map(rounded, numbers))
    assert {len(text.partition(".")[2]) for text in texts} == {places}


@pytest.mark.parametrize("places", [-20, 0, 2, 7, 30])
def test_a_tie_of_up_to_fifteen_digits_rounds_up_from_0_9_and_a_longer_one_may_not(derive, places):
    dice, unit = random.Random(1), Decimal(1).scaleb(-places)
    wholes = [dice.randrange(10**n, 10 ** (n + 1)) for n in range(15) for _ in range(40)]
    ties = [(whole + Decimal("0.5")) * unit for whole in wholes]

    def rounded(whole, tie):
        shortfall = (Fraction(tie) - Fraction(float(tie))) / Fraction(unit)
        return float((whole + (whole < 10**14 or shortfall <= Fraction(1, 2**26))) * unit)

    derivation = f"{{round_half_away_from_zero: {{source: IN.X, digits: {places}}}}}"
    texts = derive(as_column(ties), "float", derivation, "0.9.0")
    assert list(map(float, texts)) == list(map(rounded, wholes, ties))


def test_a_replacement_that_no_memory_could_hold_is_refused_unbuilt(derive):
    derivation = f"{{str_replace: {{source: IN.X, pattern: a, replacement: {'b' * 10**6}}}}}"
    assert derive(as_column(["c" * 99]), "str", derivation, "0.7.0") == ["c" * 99]
    with pytest.raises(Rejected) as refusal:
        derive(as_column(["a" * 10**6]), "str", derivation, "0.7.0")
    assert refusal.value.condition == "engine_rejected"


@settings(max_examples=100)
@given(
    st.lists(st.tuples(st.text('a"\n\r', max_size=4), st.sampled_from(["\n", "\r\n"])), max_size=4),
    st.sampled_from(["", ",z"]),
    st.sampled_from(["", "\n", "\r\n\n"]),
)
def test_quoted_line_ends_stay_and_final_blank_lines_go_from_0_9(derive, records, more, blanks):
    lines = ['"' + text.replace('"', '""') + f'"{more}{ending}' for text, ending in records]
    read = derive(f"X{more}\n{''.join(lines)}{blanks}", version="0.9.0")
    assert read == [text for text, _ in records]


@settings(max_examples=60)
@given(st.lists(st.text('a,"\n #\\é\t', max_size=5), max_size=5), st.sampled_from(["\n", "\r\n"]))
def test_any_text_comes_through_the_reader_and_the_writer(derive, texts, ending):
    file = io.StringIO()
    csv.writer(file, lineterminator=ending).writerows([["X", "Z"], *([t, "z"] for t in texts)])
    assert derive(file.getvalue()) == texts


@settings(max_examples=150)
@given(st.text('a,"\n\r', max_size=9))
def test_any_bytes_are_refused_or_read_as_a_strict_reader_does(derive, body):
    try:
        read = derive(f"X,Z\n{body}")
    except Rejected as rejection:
        read, phase = None, rejection.phase
    if read is None:
        assert phase == "ingest"
    else:
        assert read == [x for x, _ in csv.reader(io.StringIO(body, newline=""), strict=True)]


@pytest.mark.parametrize(
    ("decimals", "form"), [("", "{}.25"), (", decimals: 1", "{}.3")], ids=["shortest", "fixed"]
)
def test_many_float_columns_keep_their_places_and_their_gaps(tmp_path, decimals, form):
    names = [f"Y{n}" for n in range(30)]
    spec = SPEC.format(type="float", derivation="IN.X")
    spec = spec.replace("[SEQ, Y]", f"[{', '.join(names)}, SEQ]{decimals}")
    spec += "  - {name: X, type: float, derivation: IN.X}\n"
    spec += "".join(f"  - {{name: Y{n}, type: float, derivation: X + {n}}}\n" for n in range(30))
    write_files(tmp_path, {"spec.yaml": spec, "in.csv": as_column(["0.25", '""'])})
    with closing(Database()) as database:
        engine.run(tmp_path / "spec.yaml", Release(), database)
    _, first, second = (tmp_path / "out.csv").read_text().splitlines()
    assert first.split(",") == [*map(form.format, range(30)), "1"]
    assert second.split(",") == [""] * 30 + ["2"]

import random
from datetime import date
from fractions import Fraction

import pytest

from assistant.reading.dates import ImpossibleDate
from assistant.reading.message import Message
from assistant.rules import Range

ACRE = 43_560
FEET_PER_METRE = Fraction(10_000, 3048)
FRAMES = ["{}", "I'm regrading {}.", "about {}, do I need a permit?", "THE AREA IS {} IN ALL", "({})"]
_ONES = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
_ONES += " sixteen seventeen eighteen nineteen"
_TENS = "- - twenty thirty forty fifty sixty seventy eighty ninety"
exactly, between = Range.exactly, Range.between


def in_words(number, joint=" "):
    for size, name in ((1000, "thousand"), (100, "hundred")):
        if number >= size:
            rest = f"{joint}{in_words(number % size, joint)}" if number % size else ""
            return f"{in_words(number // size)} {name}{rest}"
    if number < 20:
        return _ONES.split()[number]
    return _TENS.split()[number // 10] + (f"-{in_words(number % 10)}" if number % 10 else "")


def read(text):
    return [(quantity.measure, quantity.value) for quantity in Message.parse(text).quantities]


def framed(rng, words):
    return rng.choice(FRAMES).format(rng.choice([words, words.upper()]))


@pytest.mark.parametrize(
    ("spellings", "size"),
    [
        (["sq ft", "sq. ft.", "sqft", "sf", "s.f.", "square feet", "square foot", "ft2", "ft²", "ft^2"], 1),
        (["sq yd", "square yards", "sy", "yd2"], 9),
        (["sq m", "square meters", "square metres", "m2", "m²"], FEET_PER_METRE**2),
    ],
)
def test_a_whole_area_reads_back_in_any_spelling(spellings, size):
    rng = random.Random(1)
    for _ in range(400):
        value = rng.randrange(1, 1000) * rng.choice([1, 10, 100]) + rng.choice([0, rng.randrange(100)])
        digits = rng.choice([f"{value}", f"{value:,}"]) + rng.choice(["", " ", "-"])
        others = [f"{in_words(value)} ", f"{in_words(value, ' and ')} ", f"{value / 1000:g}k "]
        text = framed(rng, rng.choice([digits, digits, *others]) + rng.choice(spellings))
        assert read(text) == [("area", exactly(value * size))], text


def test_fractions_of_an_acre_read_back_exactly():
    rng = random.Random(2)
    parts = [("1/2", "½", "a half"), ("1/4", "¼", "a quarter"), ("3/4", "¾", "three quarters")]
    for _ in range(400):
        whole, (part, glyph, words) = rng.randrange(12), rng.choice(parts)
        value = whole + Fraction(part)
        if whole:
            spellings = [f"{whole}{joint}{part}" for joint in (" ", "-", " and ")]
            spellings += [f"{whole}{glyph}", f"{whole} {glyph}", f"{in_words(whole)} and {words}"]
        else:
            spellings = [part, glyph, words, f"{words} of an", f"{float(value)}"[1:]]
        text = framed(rng, f"{rng.choice([*spellings, float(value)])} {rng.choice(['acre', 'acres'])}")
        assert read(text) == [("area", exactly(value * ACRE))], text


def test_dimensions_read_back_as_their_product():
    rng = random.Random(3)
    forms = ["{}x{}", "{} x {}", "{}×{}", "{}*{}", "{}'x{}'", "{}’ x {}’", "{}ft x {}ft", "{} by {} feet"]
    forms += [
        "{}-by-{}",
        "{} ft. by {} ft.",
        "{} feet long by {} feet wide",
        "{}x{}x16",
        "{} x {} x 6 inches",
    ]
    for _ in range(600):
        width, length = rng.randrange(2, 100), rng.randrange(2, 900)
        spoken = f"{in_words(width)} by {in_words(length)}"
        text = framed(rng, rng.choice([spoken, *(form.format(width, length) for form in forms)]))
        assert read(text) == [("area", exactly(width * length))], text


def test_ranges_and_bounds_read_back():
    rng = random.Random(4)
    for _ in range(500):
        low = rng.randrange(1000, 30_000)
        high = low + rng.randrange(1, 9000)
        forms = {
            between(low, high): ["{}-{} sf", "{:,} to {:,} sq ft", "between {} and {} sf", "{} sf – {} sf"],
            between(low, None): [
                "at least {} sf",
                "over {} sf",
                "{}+ sf",
                "{} sf or more",
                "not under {} sf",
            ],
            between(0, low): [
                "at most {} sf",
                "{} sf or less",
                "no bigger than {} sf",
                "won't be over {} sf",
            ],
            Range.under(low): ["under {} sf", "less than {:,} square feet", "<{} sf"],
        }
        value = rng.choice(list(forms))
        text = framed(rng, rng.choice(forms[value]).format(low, high))
        assert read(text) == [("area", value)], text


@pytest.mark.parametrize(
    ("text", "measure", "value"),
    [
        ("a quarter to half an acre", "area", between(ACRE / 4, ACRE / 2)),
        ("1/4-1/2 acre", "area", between(ACRE / 4, ACRE / 2)),
        ("between 1/4 and 1/2 acre", "area", between(ACRE / 4, ACRE / 2)),
        ("an acre and a half", "area", exactly(ACRE * 1.5)),
        ("between 3 and 5 thousand sq ft", "area", between(3000, 5000)),
        ("a couple thousand square feet", "area", between(2000, 3000)),
        ("forty-five hundred sq ft", "area", exactly(4500)),
        ("4 thousand 500 sq ft", "area", exactly(4500)),
        ("2 hundred thousand sq ft", "area", exactly(200_000)),
        ("a million square feet", "area", exactly(10**6)),
        ("not less than 4000 sq ft", "area", between(4000, None)),
        ("not quite 4000 sq ft", "area", Range(Fraction(3600), Fraction(4000), strict=True)),
        ("４０００ sq\u200b ft", "area", exactly(4000)),
        ("24'6\" x 30'", "area", exactly(735)),
        ("300 ft x 18 inches", "area", exactly(450)),
        ("6 in x 10 ft x 20 ft", "area", exactly(200)),
        ("10 x 20 yards", "area", exactly(1800)),
        ("a 150 ft drive", "length", exactly(150)),
        ("half an inch of rain", "inches", exactly(0.5)),
        ('1/2"', "inches", exactly(0.5)),
        ("12.7 mm", "inches", exactly(0.5)),
        ("seventy percent", "percent", exactly(70)),
        ("two weeks", "days", exactly(14)),
    ],
)
def test_everyday_wordings(text, measure, value):
    assert read(text) == [(measure, value)]


@pytest.mark.parametrize(
    "text",
    ["$4,000", "5000 dollars", "335 Galena Street", "80 loads", "400 cubic yards", "608-643-2421", "NR 151"],
)
def test_prices_addresses_and_volumes_give_no_size(text):
    assert [measure for measure, _ in read(text)] == ["other"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("-500 sq ft", "negative"),
        ("1/0 acre", "divides by zero"),
        ("4.000 sq ft", "thousands or decimals"),
        ("4,00 sq ft", "thousands or decimals"),
        ("1e999 sq ft", "too large"),
        ("50000 acres", "larger than the whole Village"),
    ],
)
def test_an_impossible_size_says_why(text, cause):
    (quantity,) = Message.parse(text).quantities
    assert quantity.measure == "impossible"
    assert cause in quantity.problem


def assert_survives(text):
    message = Message.parse(text)
    spans = sorted((span.start, span.end) for span in (*message.quantities, *message.dates))
    edges = [0, *(edge for span in spans for edge in span), len(message.text)]
    assert edges == sorted(edges), text
    assert len(message.words) == len(message.text), text
    for span in message.dates:
        for tense in ("past", "future", "either"):
            try:
                day = span.resolve(date(2027, 1, 31), tense)
            except ImpossibleDate:
                continue
            assert (span.last_day(day) or day) >= day, text


_TOKENS = """
0 1 2 3 12 20 30 31 99 000 2027 9999 4,000 0.5 .5 1/2 1/0 0/0 3/4 1e9 ½ ² ٣ x by * times - -- / , . ' "
% $ + < k million thousand hundred zero one two twenty twelve a an and or to of the half quarter third
point few between under over just almost minus sq ft sf feet yd m in inch acre square round deep long
wide days week ago from after last next this year feb may sept first twentieth thirtieth 1st 31st mon
sunday today 😀 \0 İ ß
"""


def test_no_mix_of_number_and_date_words_crashes_the_reader():
    rng, tokens = random.Random(5), _TOKENS.split()
    for _ in range(4000):
        words = rng.choices(tokens, k=rng.randrange(1, 9))
        assert_survives("".join(word + rng.choice([" ", " ", " ", "", "-"]) for word in words))


@pytest.mark.parametrize(
    "run", ["9", "1x", "x", "1,", ",", "1 ", "1/", "1-", "1'", "one ", "hundred ", "😀", "\0", "\n", "⑳", "½"]
)
@pytest.mark.parametrize("end", ["", " sq ft", " half acre"])
def test_the_longest_message_of_one_repeated_thing_is_read(run, end):
    assert_survives((run * 2000)[: 2000 - len(end)] + end)

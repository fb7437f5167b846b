import datetime

import pytest

from turncard.core.dates import long_date, read_date
from turncard.core.text import LANGUAGES, in_language


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("month", range(1, 13))
def test_a_date_is_read_as_it_is_printed(language, month):
    date = datetime.date(1917, month, 9)
    assert read_date(in_language(long_date(date), language)) == date


@pytest.mark.parametrize(
    "typed",
    [
        "9th May 1917",
        "May 9, 1917",
        " 9 MAY 1917 ",
        "9-May-1917",
        "9 май 1917",
        "9 мая 1917 года",
        "09.05.1917 г.",
        "1917-05-09",
    ],
)
def test_a_date_is_read_as_people_type_it(typed):
    assert read_date(typed) == datetime.date(1917, 5, 9)


@pytest.mark.parametrize(
    "typed",
    ["May 1917", "9 May 17", "9/5/1917", "31 June 1917", "9 May or June 1917", "9-10 May 1917"],
)
def test_a_date_that_is_not_one_day_is_refused(typed):
    with pytest.raises(ValueError):  # noqa: PT011 (the model gives the message)
        read_date(typed)

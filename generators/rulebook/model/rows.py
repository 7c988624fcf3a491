"""A table's rows, in the forms that people type them."""

import re
from itertools import pairwise
from typing import Annotated, Any

from pydantic import AfterValidator, Field

from rulebook.model.base import Joined, Model
from rulebook.model.dice import tidy_range
from rulebook.model.fields import ItemId, Line, Many, NoRepeats, Ref
from rulebook.model.words import DASHES, key_name, name_key

Word = Annotated[Line, AfterValidator(name_key)]

_LEADING_ROLL = re.compile(
    r"(?P<roll>[0-9]{1,5}(?P<range> *(?:-|to) *[0-9]{1,5}|[+-]| or (?:less|more))?)"
    r"(?P<mark>[.):])?\s+(?:- +)?(?=\S)"
)


class Row(Model):
    """One result. It may be written as just its name, or as `1-3: Dust`."""

    roll: str | int = ""
    """Such as 4, 1-3, 6-, 10+ or 00. Left out, it is the next number on the die."""
    name: Line
    """The result itself."""
    text: str = ""
    """More about the result."""
    then: Many[Annotated[str, Ref("table")]] = ()
    """Tables to roll next."""
    tags: Many[Word] = ()
    """What is true once a generator has rolled it, such as `remote`."""
    not_with: Many[Word] = ()
    """Tags that it contradicts. A generator never gives it beside a row that has one."""
    suits: Many[ItemId] = ()
    """Of the items that this table's rows name here, the only ones to `pick` beside it."""
    items: Annotated[dict[Word, ItemId], NoRepeats] = Field(default_factory=dict)
    """Items that a generator shows with it, each under its role, as in `leader: Cultist`."""
    details: Annotated[dict[Word, Line], NoRepeats] = Field(default_factory=dict)
    """Words for a generator's blanks, as in `short: the ice house`."""
    worded: str = ""
    """How it reads on a generator's line that `fills` its `{blanks}`."""

    spellings = {"range": "roll", "result": "name"}

    @classmethod
    def expand(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return {"name": data} if isinstance(data, str) else data
        if not (data and _is_roll(roll := next(iter(data)))):
            return data
        own = data[roll] if isinstance(data[roll], dict) else {"name": data[roll]}
        rest = {key: value for key, value in data.items() if key != roll}
        keys = ["roll", *map(key_name, own), *map(key_name, rest)]
        return {"roll": roll, **own, **rest} if len(set(keys)) == len(keys) else data


def as_rows(rows: Any) -> Any:
    """Rows as a book prints them: `1-3: Dust` or `1-3 Dust`, in a list or a block of lines."""
    if isinstance(rows, dict) and rows and all(map(_is_roll, rows)):
        return [{roll: row} for roll, row in rows.items()]
    if isinstance(rows, Joined):
        rows = [re.sub(r"^[-*•] +", "", line) for line in rows.lines]
    elif isinstance(rows, str) and "," in rows:
        raise ValueError("this would be one row. Put a list in brackets, like [Salt, Iron].")
    if not isinstance(rows, list) or not all(isinstance(row, str) for row in rows):
        return rows
    leads = [lead for row in rows if (lead := _LEADING_ROLL.match(row.translate(DASHES)))]
    if len(leads) == len(rows) > 1 and _are_rolls(leads):
        return [{lead["roll"]: row[lead.end() :]} for lead, row in zip(leads, rows, strict=True)]
    return rows


def ends(roll: str) -> tuple[int, int]:
    """The first and last number in a roll, whatever its die, or zeros if it is no plain range."""
    match = re.fullmatch(r"([0-9]{1,5})(?:-([0-9]{1,5})|[+-])?", tidy_range(roll))
    written = (match[1], match[2] or match[1]) if match else ("0", "0")
    low, high = (100 if end == "00" else int(end) for end in written)
    return low, high


def _are_rolls(leads: list[re.Match[str]]) -> bool:
    """A result may start with a number of its own, as `1-3 rats` and `2 ghouls` do."""
    if all(lead["mark"] for lead in leads):
        return True
    steps = {b[0] - a[1] for a, b in pairwise(ends(lead["roll"]) for lead in leads)}
    # Rising rolls with a gap or a shared end are still rolls, so that the slip is reported.
    rising = min(steps) >= 0 and not any(lead.string[lead.end()].islower() for lead in leads)
    return any(lead["range"] for lead in leads) and (steps == {1} or rising)


def _is_roll(key: Any) -> bool:
    return bool(re.match(r"[+-]?[0-9]", str(key).translate(DASHES)))

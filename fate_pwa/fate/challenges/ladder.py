"""A challenge ladder: successes mark boxes by their margin, and a full top row ends it.

Against a difficulty, everyone works on one ladder. When opposed, each side marks its own as it loses.
"""

from typing import Any

from msgspec.structs import replace

from fate_pwa.log.facts import Fact
from fate_pwa.rules.challenges import Marks, after_failure, least_margins, row_for, row_with_room, shifted
from fate_pwa.rules.values import MOST_BOXES
from fate_pwa.table.records import Deed, change, set_at
from fate_pwa.table.state import Table
from fate_pwa.text import _, ngettext
from fate_pwa.text.refusal import Refusal

from ..rolls.rolls import Part, Roll, result
from .entrants import names_of
from .kinds import MOST_ROWS, Ladder, Progress, Row
from .rounds import Parts, entrant_roll, parts_of, rival_among, settling, throwing, to_settle, winning
from .setup import Number

SHARED = "shared"
_ROW_NUMBERS = {"boxes": Number(_("Boxes"), 0, MOST_BOXES), "modifier": Number(_("Modifier"))}


def shape(ladder: Ladder) -> list[int]:
    return [row.boxes for row in ladder.rows]


def owner_of(ladder: Ladder, key: str) -> str:
    return key if ladder.opposed else SHARED


def marks_of(ladder: Ladder, owner: str) -> Marks:
    marks = ladder.progress.get(owner, Progress()).marks
    return tuple(min(marks.get(index, 0), row.boxes) for index, row in enumerate(ladder.rows))


def row_name(ladder: Ladder, row: int) -> str:
    """A row is named for the margins that mark it, as in "By 2–3"."""
    least = least_margins(len(ladder.rows), opposed=ladder.opposed)
    if row >= len(least):
        return _("Row {number}", number=row + 1)
    if row == len(least) - 1:
        return _("By {least}+", least=least[row])
    most = least[row + 1] - 1
    return (
        _("By {margin}", margin=least[row])
        if most == least[row]
        else _("By {least}–{most}", least=least[row], most=most)
    )


def topped(ladder: Ladder, owner: str) -> bool:
    return marks_of(ladder, owner)[-1] >= max(1, ladder.rows[-1].boxes)


def standing(ladder: Ladder) -> list[str]:
    return [key for key in ladder.entrants if not topped(ladder, owner_of(ladder, key))]


def ending(table: Table, ladder: Ladder) -> str:
    if not ladder.opposed:
        return (
            _("The work is wrecked")
            if ladder.wrecked
            else _("The job is done")
            if topped(ladder, SHARED)
            else ""
        )
    left = standing(ladder)
    if len(left) > 1 or len(ladder.entrants) < 2:
        return ""
    return winning(names_of(table, ladder, left)) or _("Nobody wins")


def parts(table: Table, ladder: Ladder, key: str) -> Parts:
    owner = owner_of(ladder, key)
    marks, fresh = marks_of(ladder, owner), ladder.progress.get(owner, Progress()).fresh
    found = parts_of(table, ladder, ladder.entrants[key])
    for index, row in enumerate(ladder.rows):
        if marks[index] and (index in fresh or not row.once):
            found[f"row.{index}"] = Part(
                row.note or _("Mark “{row}”", row=row_name(ladder, index)), row.modifier
            )
    return found


def roll(table: Table, ladder_id: str) -> Deed:
    ladder = table.get(Ladder, ladder_id)
    keys = standing(ladder)
    rolls = [
        entrant_roll(table, ladder, key, parts(table, ladder, key), rival=rival_among(keys, key))
        if ladder.opposed
        else entrant_roll(table, ladder, key, parts(table, ladder, key), ladder.difficulty)
        for key in keys
    ]
    return throwing(table, ladder, rolls)


def _marked(ladder: Ladder, marks: Marks, margin: int) -> tuple[Marks, int]:
    row = row_with_room(shape(ladder), marks, row_for(margin, len(marks), opposed=ladder.opposed))
    return shifted(marks, row, marks[row] < ladder.rows[row].boxes), row


def _written(ladder: Ladder, owner: str, marks: Marks, fresh: list[int], news: list[str]) -> Fact:
    """Stores the marks. In a round when one fades, the lowest goes."""
    if ladder.fade and ladder.round % ladder.fade == 0 and any(marks) and marks[-1] < ladder.rows[-1].boxes:
        marks = after_failure(marks, 0, "matching")
        news.append(_("A mark fades"))
    progress = Progress({row: count for row, count in enumerate(marks) if count}, tuple(fresh))
    return set_at(ladder, ("progress", owner), progress)


def _against_each_other(table: Table, ladder: Ladder, rolls: dict[str, Roll], news: list[str]) -> list[Fact]:
    totals = {key: result(table, each) for key, each in rolls.items()}
    facts = []
    for key, total in totals.items():
        marks, fresh = marks_of(ladder, key), []
        lost_by = max((each for other, each in totals.items() if other != key), default=total - 1) - total
        if lost_by >= 0:
            marks, row = _marked(ladder, marks, lost_by)
            fresh = [row]
            name, mark = rolls[key].who, _mark_name(ladder, row)
            news.append(
                _("{name} loses by {margin} and marks “{mark}”", name=name, margin=lost_by, mark=mark)
                if lost_by
                else _("{name} ties and marks “{mark}”", name=name, mark=mark)
            )
        facts.append(_written(ladder, key, marks, fresh, news))
    return facts


def _against_the_task(table: Table, ladder: Ladder, rolls: dict[str, Roll], news: list[str]) -> list[Fact]:
    marks, fresh = marks_of(ladder, SHARED), []
    facts: list[Fact] = []
    for each in rolls.values():
        margin = result(table, each) - (each.difficulty or 0)
        if margin >= 0:
            marks, row = _marked(ladder, marks, margin)
            fresh.append(row)
            news.append(
                _(
                    "{name} makes it by {margin} and marks “{mark}”",
                    name=each.who,
                    margin=margin,
                    mark=_mark_name(ladder, row),
                )
            )
            if marks[-1] >= ladder.rows[-1].boxes:
                break
            continue
        before = sum(marks)
        marks = after_failure(marks, row_for(-margin, len(marks), opposed=False), ladder.fragility)
        news.append(_miss(ladder, each.who, -margin, before - sum(marks)))
        if ladder.fragility == "wreck":
            facts += change(ladder, wrecked=True)
            break
    return [*facts, _written(ladder, SHARED, marks, fresh, news)]


def _miss(ladder: Ladder, name: str, margin: int, lost: int) -> str:
    if ladder.fragility == "wreck":
        return _("{name} misses by {margin} and wrecks the work", name=name, margin=margin)
    if ladder.fragility == "event":
        return _("{name} misses by {margin}, and the GM says what happens", name=name, margin=margin)
    if lost:
        return ngettext(
            "{name} misses by {margin} and loses {count} mark",
            "{name} misses by {margin} and loses {count} marks",
            lost,
            name=name,
            margin=margin,
        )
    return _("{name} misses by {margin}", name=name, margin=margin)


def _mark_name(ladder: Ladder, row: int) -> str:
    return ladder.rows[row].note or row_name(ladder, row)


def settle(table: Table, ladder_id: str) -> Deed:
    ladder = table.get(Ladder, ladder_id)
    rolls = to_settle(table, ladder)
    news: list[str] = []
    facts = (_against_each_other if ladder.opposed else _against_the_task)(table, ladder, rolls, news)
    return settling(ladder, rolls.values(), news or [_("Nothing changes")], facts)


def set_marks(table: Table, ladder_id: str, owner: str, row: int, count: int) -> Deed:
    ladder = table.get(Ladder, ladder_id)
    says = ngettext(
        "{name}: “{row}” now has {count} mark",
        "{name}: “{row}” now has {count} marks",
        count,
        name=ladder.name,
        row=row_name(ladder, row),
    )
    return Deed(says, [set_at(ladder, ("progress", owner, "marks", str(row)), count)])


def _reshaped(ladder: Ladder, rows: list[Row]) -> Deed:
    rows[-1] = replace(rows[-1], boxes=max(1, rows[-1].boxes))
    boxes = "/".join(str(row.boxes) for row in rows)
    return Deed(_("{name} has rows of {boxes}", name=ladder.name, boxes=boxes), change(ladder, rows=rows))


def shift_rows(table: Table, ladder_id: str, delta: int) -> Deed:
    """Rows come and go at the top."""
    ladder = table.get(Ladder, ladder_id)
    count = max(1, min(MOST_ROWS, len(ladder.rows) + delta))
    return _reshaped(ladder, [*ladder.rows, Row()][:count])


def _row_at(ladder: Ladder, index: int) -> Row:
    if index >= len(ladder.rows):
        raise Refusal(_("That row is gone."))
    return ladder.rows[index]


def edit_row(table: Table, /, ladder_id: str, index: int, **fields: Any) -> Deed:
    ladder = table.get(Ladder, ladder_id)
    rows = list(ladder.rows)
    rows[index] = replace(_row_at(ladder, index), **fields)
    deed = _reshaped(ladder, rows)
    return (
        deed
        if "boxes" in fields
        else deed._replace(says=_("{name}: a row’s effect changed", name=ladder.name))
    )


def shift_row(table: Table, ladder_id: str, index: int, field: str, delta: int) -> Deed:
    value = getattr(_row_at(table.get(Ladder, ladder_id), index), field) + delta
    return edit_row(table, ladder_id, index, **{field: _ROW_NUMBERS[field].bounded(value)})

"""The party's members, their experience and their days."""

from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace

from fate_pwa.log.facts import Fact
from fate_pwa.rules.ladder import signed
from fate_pwa.rules.values import Count, Line, Prose, Rating
from fate_pwa.table.editing import save, the
from fate_pwa.table.records import Deed, Record, add, change, put
from fate_pwa.table.state import Table
from fate_pwa.text import _, joined, ngettext

from ..kit.guards import as_seen
from ..kit.numbers import decimal, fresh_name
from . import rules
from .book import Halves, MedievalBook, book
from .rules import Activity, Calling

Earning = Literal["combat", "feat", "feat or save"]

Score = Annotated[int, Meta(ge=0, le=99)]
Experience = Annotated[int, Meta(ge=0, le=99_999_999)]


class MedievalParty(Record, frozen=True, kw_only=True):
    id: Line = "medieval.party"
    name: Line = _("Medieval party")
    day: Annotated[int, Meta(ge=1, le=99_999)] = 1
    hour: Annotated[int, Meta(ge=0, le=24)] = 0  # since the party woke
    leader: Line = ""  # by a challenge or the Referee's choice; otherwise by Leadership
    deputies: dict[Calling, Line] = {}
    last: Prose = ""


class MedievalMember(Record, frozen=True, kw_only=True):
    name: Line
    calling: Calling = "warrior"
    thief: bool = False
    physique: Score = 10
    agility: Score = 10
    endurance: Score = 10
    charisma: Score = 10
    greed: Score = 10
    selfishness: Score = 10
    lust: Score = 10
    bravery: Score = 10
    intelligence: Score = 10
    faith: Score = 10
    social_class: Score = 10
    combat: Score = 0
    magic: Score = 0
    religious: Score = 0
    combat_xp: Experience = 0
    magic_xp: Experience = 0
    religious_xp: Experience = 0
    own_leadership: Count = 0  # 0 for the suggested value
    luck: Rating = 0
    beaten_by: dict[Line, tuple[Count, Count]] = {}  # the Charisma and Leadership lost to each rival
    beaten: list[Line] = []  # the Deputies no longer in the way
    wounds: Halves = 0
    activity: Activity = "ordinary"
    meals: Literal["fed", "hungry", "fasting"] = "fed"
    days_unfed: Count = 0
    toil: Count = 0
    exhausted: bool = False
    complaint_hours: Annotated[int, Meta(ge=0, le=24)] = 0
    complaint: Line = ""

    @property
    def suggested_leadership(self) -> int:
        others = (self.physique, self.intelligence, self.bravery)
        return rules.leadership(
            self.charisma, self.social_class, others, max(self.combat, self.magic, self.religious)
        )

    @property
    def losses(self) -> tuple[int, int]:
        """Of Charisma and Leadership, in challenges."""
        lost = self.beaten_by.values()
        return sum(charisma for charisma, _ in lost), sum(leadership for _, leadership in lost)

    @property
    def leadership(self) -> int:
        return max(0, (self.own_leadership or self.suggested_leadership) - self.losses[1])

    @property
    def endurance_left(self) -> int:
        return 2 * self.endurance - self.wounds

    def score(self, characteristic: str) -> int:
        lost = self.losses[0] if characteristic == "charisma" else 0
        return (
            max(0, int(getattr(self, characteristic)) - lost)
            if characteristic in rules.CHARACTERISTICS
            else 0
        )


def party(table: Table) -> MedievalParty:
    return the(table, MedievalParty())


def is_exhausted(table: Table, member: MedievalMember) -> bool:
    return member.exhausted or 0 < book(table).toil_hours <= member.toil


def is_ailing(table: Table, member: MedievalMember) -> bool:
    return party(table).hour < member.complaint_hours


def luck_adjustment(table: Table, member: MedievalMember) -> int:
    return member.luck - is_ailing(table, member)


def add_member(table: Table, member_id: str, calling: Calling) -> Deed:
    def numbered(number: int) -> str:
        return {
            "warrior": _("Warrior {number}", number=number),
            "mage": _("Mage {number}", number=number),
            "cleric": _("Cleric {number}", number=number),
        }[calling]

    name = fresh_name(numbered, [each.name for each in table.all(MedievalMember)])
    scores = {each: _d6(table, 3) for each in rules.CHARACTERISTICS}
    member = replace(MedievalMember(id=member_id, name=name, calling=calling), **scores)
    return Deed(
        _(
            "{name} joins the party, with Leadership {leadership}",
            name=name,
            leadership=decimal(member.leadership, 10),
        ),
        [put(member)],
    )


def first_party(table: Table) -> Deed:
    facts = [fact for each in rules.CALLINGS for fact in add_member(table, table.new_id(), each).facts]
    return Deed(_("A warrior, a mage and a cleric set out"), facts)


def roll_luck(table: Table, member_id: str) -> Deed:
    member, face = table.get(MedievalMember, member_id), _d6(table, 1)
    luck = rules.LUCK[face - 1] + luck_adjustment(table, member)
    return Deed(_("{name} rolls {face} for Luck: {luck}", name=member.name, face=face, luck=signed(luck)))


def award(table: Table, member_id: str, xp: int, why: Earning) -> Deed:
    member = table.get(MedievalMember, member_id)
    says = {
        "combat": _("{name} earns {xp} XP in combat", name=member.name, xp=xp),
        "feat": _("{name} earns {xp} XP for a feat", name=member.name, xp=xp),
        "feat or save": _("{name} earns {xp} XP for a feat or save", name=member.name, xp=xp),
    }
    return Deed(says[why], [add(member, "combat_xp", xp)])


def level_due(table: Table, member: MedievalMember, track: str) -> int:
    """0 while no higher level has been earned."""
    step = book(table).xp_per_level
    earned = min(99, getattr(member, f"{track}_xp") // step) if step else 0
    return earned if earned > getattr(member, track) else 0


def next_day(table: Table) -> Deed:
    """Yesterday's healing and hunger, then this morning's complaints."""
    now = party(table)
    day = now.day + 1
    facts = [*as_seen(table, now.id, "day"), *save(table, now)]
    told = [_("Day {day}", day=day)]
    for member in table.all(MedievalMember):
        for step in (_overnight(book(table), member), _complaint(table, member)):
            facts += step.facts
            told += filter(None, [step.says])
    says = joined(told, ". ") if told[1:] else _("Day {day} begins, and nobody complains", day=day)
    return Deed(says, [*facts, *change(now, day=day, hour=0, last=says)])


def roll_complaints(table: Table) -> Deed:
    """For the first morning, which no night came before."""
    steps = [_complaint(table, member) for member in table.all(MedievalMember)]
    says = joined((step.says for step in steps), ". ") or _("Nobody has a complaint today")
    facts: list[Fact] = [fact for step in steps for fact in step.facts]
    return Deed(says, [*facts, *save(table, party(table), last=says)])


def _overnight(figures: MedievalBook, member: MedievalMember) -> Deed:
    healed = min(member.wounds, getattr(figures, member.activity))
    days, lost, told = 0, 0, []
    if healed:
        told.append(_("{name} heals {amount}", name=member.name, amount=decimal(healed, 2)))
    if member.meals != "fed":
        days = member.days_unfed + 1

        if days > getattr(figures, f"{member.meals}_days"):
            lost = min(getattr(figures, f"{member.meals}_loss"), max(0, member.endurance_left + healed))
        told.append(
            ngettext(
                "{name} has gone {count} day without food and loses {amount} Endurance",
                "{name} has gone {count} days without food and loses {amount} Endurance",
                days,
                name=member.name,
                amount=decimal(lost, 2),
            )
            if lost
            else ngettext(
                "{name} has gone {count} day without food",
                "{name} has gone {count} days without food",
                days,
                name=member.name,
            )
        )
    facts = change(member, wounds=member.wounds - healed + lost, days_unfed=days, toil=None)
    return Deed(joined(told, ". "), facts)


def _complaint(table: Table, member: MedievalMember) -> Deed:
    hours = _d6(table, 2) if _d6(table, 2) == rules.COMPLAINT else 0
    says = (
        ngettext(
            "{name} has a complaint for {count} hour: −1 on Luck",
            "{name} has a complaint for {count} hours: −1 on Luck",
            hours,
            name=member.name,
        )
        if hours
        else ""
    )
    return Deed(
        says, change(member, complaint_hours=hours, complaint=None) if hours or member.complaint_hours else []
    )


def _d6(table: Table, count: int) -> int:
    return sum(table.rng.randint(1, 6) for _ in range(count))

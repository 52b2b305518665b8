"""What people do at a simulated table."""

from fate_pwa.fate.characters.aspects import Aspect, shift_free_tags
from fate_pwa.fate.characters.characters import Character
from fate_pwa.fate.prep.plans import Plan, open_plan, prepare
from fate_pwa.fate.rolls.invokes import invoke
from fate_pwa.fate.rolls.plain import latest_roll, plan_roll, roll_dice
from fate_pwa.fate.rolls.rolls import Part
from fate_pwa.log.facts import DROP, PUT
from fate_pwa.table import bin as the_bin
from fate_pwa.table import history, secrets
from fate_pwa.table.editing import edit
from fate_pwa.table.emptying import empty_bin
from tests.means import run

from .gathering import Gathering
from .ledger import Move, Scene, Thing
from .makers import MAKERS

TAKINGS = ("reveal", "open", "hide", "bin", "remove")  # undoing one of these tests the most


class Moves(Gathering):
    def make(self):
        phone, ledger = self._anyone() if self.rng.random() < 0.5 else self._a_gm(), self.ledger
        is_gm, tokens = phone.table.is_gm, []
        names = [name for name, each in MAKERS.items() if is_gm or each.by_players]
        name = self.rng.choice([*names, "card", "card"])  # which people clash over
        maker, ids = MAKERS[name], []
        hidden = is_gm and maker.hides and self.rng.random() < 0.6

        def token(secret=False):
            tokens.append(ledger.token())
            if secret:
                ledger.secrets[tokens[-1]] = phone.session.seat
            return tokens[-1]

        def making(table):
            tokens.clear()  # it is decided again if another tab got in first
            deed = maker.make(table, token, hidden)
            ids[:] = [[*deed.facts, *deed.hidden][0].id]
            return deed

        if move := self._do(phone, "make", making):
            move.token = next((each for each in tokens if each not in ledger.secrets), "")
            ledger.things[ids[0]] = Thing(ids[0], maker, phone.means.store, set(tokens), [move])
            self.happened[name] += 1
        return move

    def edit(self):
        phone, token = self._anyone(), self.ledger.token()
        if not (thing := self._pick(phone, lambda thing, record: phone.table.may_change(record))):
            return None
        record = phone.table.get(thing.maker.kind, thing.id)
        move = self._do(
            phone, "edit", lambda t: edit(t, record, thing.maker.field, token, token), thing, token
        )
        if move and thing.maker is MAKERS["hero"]:
            thing.rescues.append(move)
        return move

    def spend(self):
        """Two people reach for one free tag."""
        first, second = self._anyone(), self._anyone()
        card = self._pick(first, lambda _, record: isinstance(record, Aspect) and record.free_tags)
        return card and any([self._spend(first, card), self._spend(second, card)])

    def _spend(self, phone, card):
        token = self.ledger.token()

        def spending(table):
            deed = shift_free_tags(table, card.id, -1)
            return deed._replace(says=f"{deed.says} {token}")

        return self._do(phone, "spend", spending, card, token)

    def roll(self):
        """For someone on the table, whose name the roll then quotes."""
        phone, token = self._anyone(), self.ledger.token()
        thing = self._pick(
            phone, lambda _, each: isinstance(each, Character) and phone.table.may_change(each)
        )
        if not thing:
            return None
        name = phone.catch_up().table.name_of(thing.id)
        move = self._do(phone, "roll", lambda t: roll_dice(t, plan_roll(t, thing.id, Part(token, 2))))
        if move:
            thing.moves.append(move)
            if not move.public:
                self.ledger.secrets[token] = move.seat
            elif name in thing.tokens:
                move.token = name
                thing.quoted.add(name)
            if thing.maker is MAKERS["hero"]:
                thing.rescues.append(move)
        return move

    def invoke(self):
        phone = self._anyone(lambda each: latest_roll(each.table))
        card = phone and self._pick(
            phone,
            lambda thing, each: (
                isinstance(each, Aspect) and each.free_tags and thing.id not in phone.table.hidden
            ),
        )
        roll = card and latest_roll(phone.table)
        return roll and self._do(phone, "invoke", lambda t: invoke(t, roll.id, card.id, "bonus", True), card)

    def plan(self):
        gm, ledger = self._a_gm(), self.ledger
        pieces = {
            each.id: True
            for each in ledger.things.values()
            if each.maker.hides and each.id in gm.table.hidden
        }
        name, text, notes = (ledger.token() for _ in range(3))
        plan = Plan(
            id=gm.table.new_id(), name=name, text=text, notes=notes, pieces=dict(list(pieces.items())[-2:])
        )
        if move := gm.table.is_gm and self._do(gm, "plan", lambda table: prepare(table, [plan])):
            ledger.secrets[notes] = move.seat
            ledger.scenes[plan.id] = Scene({name, text}, [])
        return move

    def open_a_scene(self):
        """It ends the last one, and reveals its pieces."""
        gm, things, facts = self._a_gm(), self.ledger.things, []
        if not gm.table.all(Plan):
            return self.plan() and None
        plan = self.rng.choice(gm.table.all(Plan))

        def opening(table):
            deed = open_plan(table, plan.id)
            facts[:] = [fact for fact in deed.facts if fact.id in things]
            return deed

        if move := self._do(gm, "open", opening):
            self.ledger.scenes[plan.id].openings.append(move)
            for fact in facts:
                if fact.op == PUT:
                    things[fact.id].moves.append(move)
                    things[fact.id].rescues.append(move)
            for key, op in {fact.id: fact.op for fact in facts if fact.op in (PUT, DROP)}.items():
                things[key].endings += [move] * (op == DROP)
        return move

    def reveal(self):
        gm = self._a_gm()
        thing = self._pick(gm, lambda thing, _: thing.maker.hides and thing.id in gm.table.hidden)
        if move := thing and self._do(gm, "reveal", lambda table: secrets.reveal(table, thing.id), thing):
            thing.rescues.append(move)
        return move

    def hide(self):
        gm = self._a_gm()
        thing = self._pick(gm, lambda thing, _: thing.maker.hides and thing.id not in gm.table.hidden)
        return thing and self._do(gm, "hide", lambda table: secrets.hide(table, thing.id), thing)

    def bin(self):
        phone = self._anyone()
        thing = self._pick(phone, lambda thing, _: the_bin.may_bin(phone.table, thing.id))
        return thing and self._do(phone, "bin", lambda table: the_bin.to_bin(table, thing.id), thing)

    def unbin(self):
        phone = self._anyone()
        thing = self._pick(phone, lambda thing, _: the_bin.may_bin(phone.table, thing.id), binned=True)
        if move := thing and self._do(phone, "unbin", lambda table: the_bin.restore(table, thing.id), thing):
            thing.rescues.append(move)
        return move

    def empty(self):
        phone = self._a_gm() if self.rng.random() < 0.8 else self._anyone()
        table = phone.catch_up().table
        ids = [each.id for each in the_bin.binned(table) if table.is_gm or each.id in table.hidden]
        heard = phone.knows
        if done := ids and phone.attempt(lambda app: empty_bin(app.session)):
            self._tell(phone, "empty", *ids)
            for each in ids:
                self.ledger.things[each].emptyings.append(heard)
        return done

    def undo(self):
        phone = self._last_to_move if self.rng.random() < 0.6 else self._anyone()
        phone = phone if phone in self.phones else self._anyone()
        return self._reversed(phone, phone.attempt(lambda app: history.undo(app.session)), undone=True)

    def redo(self):
        phone = self._anyone(lambda each: history.next_redo(each.session))
        line = phone and phone.attempt(lambda app: history.redo(app.session))
        return self._reversed(phone, line, undone=False)

    def undo_an_old_line(self):
        phone = self.rng.choice([self._anyone, self._a_gm])()
        lines = [each for each in run(history.all_lines(phone.session)) if each.reversible]
        moves = self.ledger.moves
        telling = [each for each in lines if each.action in moves and moves[each.action].what in TAKINGS]
        line = lines and self.rng.choice(self.rng.choice([lines, telling or lines]))
        done = line and phone.attempt(lambda app: app.session.reverse(line.action, redo=line.undone))
        return done and self._reversed(phone, line, undone=not line.undone)

    def _pick(self, phone, wanted, binned=False):
        things = [
            thing
            for thing in self.ledger.things.values()
            if (record := phone.table.find(thing.maker.kind, thing.id, binned=binned))
            and wanted(thing, record)
        ]
        return self.rng.choice(things[-4:] or [None])  # few, so that people get in each other's way

    def _reversed(self, phone, line, *, undone):
        if not isinstance(line, history.LogLine):
            return False
        if move := self.ledger.moves.get(line.action):
            move.undone = undone
            device = phone.session.member.device
            action = (phone.knows.get((move.public, device), 0), device)
            move.reversal = Move("undo", action, phone.session.seat, move.public)
            for thing in self.ledger.things.values():
                if move in thing.moves and (move.what in ("bin", "unbin") or thing.maker is MAKERS["hero"]):
                    thing.rescues.append(move.reversal)
            self.happened[f"{'undo' if undone else 'redo'} {move.what}"] += 1
        return self._tell(phone, "undo" if undone else "redo", line.says)

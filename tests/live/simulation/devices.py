"""What happens to the phones and seats at a simulated table."""

from fate_pwa.sync.handover import offer_gm_seat
from fate_pwa.table import seats
from tests.keeping.helpers import exported, restored

from .gathering import Gathering
from .ledger import Removal
from .pocket_phone import PocketPhone

MOST_PHONES = 8


class Devices(Gathering):
    def drop_out(self):
        phone = self.rng.choice(self.phones)
        online = not phone.radio.online
        for each in filter(None, (phone, self.tabs.get(phone))):
            each.radio.go_online(online)
        return self._tell(phone, "online" if online else "offline")

    def reload(self):
        phone = self._anyone()
        online = phone.radio.online
        phone.fragment = "#/roll"
        phone.reload()
        phone.radio.go_online(online)
        return self._tell(phone, "reload")

    def look(self):
        with self._anyone() as phone:
            return phone.open(self.rng.choice(["#/table", "#/scene"])).open("#/roll")

    def open_a_tab(self):
        phone = self.rng.choice(self.phones)
        if phone in self.tabs:
            return False
        with PocketPhone(means=phone.means, air=self.air) as tab:
            tab.remembered, tab.number = phone.remembered, f"{phone.number}b"
            tab.reload()
        tab.radio.go_online(phone.radio.online)
        self.tabs[phone] = tab
        return self._tell(phone, "opens a tab")

    def close_a_tab(self):
        if not self.tabs:
            return False
        phone, tab = self.tabs.popitem()
        tab.radio.switch_off()
        return self._tell(phone.catch_up(), "closes a tab")

    def send_a_link(self):
        sender, receiver = self.rng.sample(self.phones, 2)
        self.links.append(sender.link())
        return self._tell(receiver.follow(self.links[-1]), "takes a link from", sender.number)

    def open_an_old_link(self):
        return self.links and self._tell(self._anyone().follow(self.rng.choice(self.links)), "old link")

    def newcomer(self):
        if len(self.phones) >= MOST_PHONES:
            return None
        self.phones.append(self._new_phone().follow(self.rng.choice([*self.links, self._anyone().link()])))
        return self._tell(self.phones[-1], "joins")

    def back_up(self):
        with self._anyone() as phone:
            self.backups.append((phone, exported(phone, "This table")))
        return self._tell(phone, "backs up")

    def restore(self):
        if not self.backups:
            return False
        owner, backup = self.rng.choice(self.backups)
        is_new = len(self.phones) < MOST_PHONES and self.rng.random() < 0.6
        with self._new_phone() if is_new else owner as phone:
            seat = phone.session.seat
            if restored(backup, phone).session.seat != seat:
                phone.own_notes = (phone.session.seat,)
        assert phone.session.table_id == self.table_id, phone.notice
        self.phones += [phone] * is_new
        phone.kin |= {*owner.seats, *owner.kin}
        return self._tell(phone, "restores a backup of", owner.number)

    def remove(self, successor=""):
        gm = self._a_gm()
        others = [each.id for each in seats.players(gm.table) if each.id != successor]
        if len(others) < 2 or len(self.ledger.removals) == 2:
            return None
        seat, heads = self.rng.choice(others), gm.catch_up().session.shared.log.heads
        if move := self._do(gm, "remove", lambda table: seats.remove_player(table, heads, seat, successor)):
            self.ledger.removals.append(Removal(move, seat, gm.knows, bool(successor)))
            self._tell(gm, "removed", seat, successor)
        return move

    def replace(self):
        if not self.newcomer():
            return None
        self.air.run(3)
        return self.remove(self.phones[-1].session.seat)

    def add_a_device(self):
        gm = self._a_gm()
        if len(self.phones) >= MOST_PHONES or not gm.radio.online or self._needs_links(gm):
            return False
        with gm:
            link = gm.open("#/table/seats").tap("Add my other device").field("Device link")["value"]
        other = self._new_phone().follow(link)
        self.air.run(4)
        if other.session.table_id != self.table_id:
            return other.radio.switch_off()
        self.phones.append(other)
        other.kin |= {*gm.seats, *gm.kin}
        return self._tell(other, "is another device of", gm.number)

    def hand_over(self):
        gm = self._a_gm()
        live = [each.id for each in seats.players(gm.table) if each.id in gm.app.connection.status.seats]
        heir = live and self.rng.choice(live)
        device, own = gm.session.member.device, self.seed % 3 == 1
        if not (heir and self._do(gm, "hand over", lambda t: offer_gm_seat(t, device, heir, own=own))):
            return False
        self.air.run(4)
        return self._tell(gm, "offered the seat to", heir) and not gm.table.is_gm

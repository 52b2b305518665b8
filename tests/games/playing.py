"""A phone with a game open, whose dice can be loaded."""

from tests.phone import Phone


def opened(game, phone=None):
    return (phone or Phone()).open(f"#/games/play?{game}")


def load(phone, *numbers):
    """The next dice show these numbers, counting faces from 1. Later ones fall at random."""
    rng, waiting = phone.means.rng, list(numbers)

    def randint(low, high):
        number = waiting.pop(0) if waiting else rng.randrange(low, high + 1)
        assert low <= number <= high
        return number

    rng.randint = randint
    return phone


def fill(phone, **values):
    for label, value in values.items():
        phone.fill(label.replace("_", " "), str(value))
        assert not (phone.app.notice and phone.app.notice.bad), phone.notice
    return phone


def named(phone, kind, name):
    (found,) = (each for each in phone.table.all(kind) if each.name == name)
    return found


def pass_on(sender, *others):
    """The sender's table link reaches the others, who stay on the page that they were on."""
    pages = {phone: phone.fragment for phone in (sender, *others)}
    link = sender.invite()
    for phone in others:
        phone.open(link).press(phone.page.select_one("#primary"))
    for phone, page in pages.items():
        phone.open(page)


def percent(chance):
    return round(100 * float(chance), 2)

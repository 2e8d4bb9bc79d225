"""Ships ready to sail, and short ways through a leg."""

BRIG = "ship add Petrel brig; role hands lookout night"
SKYSHIP = "ship add Gannet skyship; role hands lookout night; role hands pilot night"
SKIFF = "ship add Wisp skiff; role hands lookout night; role hands pilot night"
HOUR = 60
DAY = 24 * HOUR


def post(name, role, shift="day", sheet=""):
    return f"crew add {name} {sheet}; role {name} {role} {shift}"


def navigate(total):
    """A whole leg in which only the day's navigation is rolled."""
    return f"leg start; goto navigation-day; ={total}; leg end"


def quiet(legs=1):
    return "leg start; leg end;" * legs


def at(table, step):
    table(f"goto {step}")
    return table.question


def asking(table):
    return table.question and table.question["step"]


def voyage(table, *fields):
    return tuple(table.state["voyage"][field] for field in fields)


def hours_left(table, ship):
    return table.ship(ship)["flight_minutes"] / HOUR

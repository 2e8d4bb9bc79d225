"""The books on the tablet and on the players' page."""

from engine.game import Game
from engine.views.as_json import as_json
from tests.remake import played
from tests.web.tablet import Tablet

SET_UP = """
ship add Petrel brig
crew add Ana pc
crew add Bo pc
role hands lookout night
ship add Widow brig enemy hidden
stock food 60 Widow
"""


def test_from_port_to_port(serve, context, tmp_path):
    (save := tmp_path / "game.jsonl").write_bytes(played(SET_UP))

    def state():
        return as_json(Game.open(save, write=False).now.view())

    def sail_a_leg(by_day):
        tablet.tap("next leg")
        while (step := state()["question"]["step"]) != "close":
            tablet.tap(*[by_day if step.endswith("day") else 25, "done"] if "navigation" in step else ["skip"])
        tablet.tap("yes")

    with serve(save) as served:
        tablet, players = Tablet(context, served.dm), context.new_page()
        players.goto(served.players)
        tablet.page.bring_to_front()
        tablet.tap("time", "purse", "open a purse", 900, "done", "books", "hire hands", 2, "done")
        tablet.tap(
            "books", "the rest", "food", 4, "days", "done", "done", "books", "the rest", "water", 200, "done", "done"
        )
        tablet.tap("fight/voyage", "plan a voyage", 400, "miles", "done", "to")
        tablet.type("Gull Rock")
        tablet.tap("set sail")
        tablet.see("1 d spare", "#crew")

        sail_a_leg(by_day=8)
        tablet.tap(3, "done", 1, "done")  # lost, for six days in all
        tablet.see("2 d short", "#crew")
        tablet.tap("where")
        tablet.see("To Gull Rock, 3 d out", "#reading")
        assert "lost" not in tablet.page.locator("#app").text_content()
        players.locator("#where", has_text="22 food (1 d)").wait_for()
        assert "short" not in players.locator("body").text_content()
        tablet.tap("back")
        sail_a_leg(by_day=25)
        tablet.tap("offers", "Petrel has no food", "no")

        tablet.tap("fight/voyage", "Widow")
        while state()["question"]:
            tablet.tap(10, "done")
        tablet.tap("fight/voyage", "take a prize", "Widow", "offers", "Take Widow's stores")
        tablet.tap("fight/voyage", "end the fight")
        while (now := state())["voyage"]:
            tablet.tap("skip" if now["question"] else "go on")
        tablet.tap("books", "put into port", "the price", 25, "done")
        tablet.see("In all, 265 gp goes out", "#menu")
        tablet.tap("settle up")
        tablet.tap("books", "the rest", "pay off hands", 2, "done")
        petrel = state()["ships"]["Petrel"]
        assert (petrel["stores"], petrel["quality"], petrel["hands"]) == ({"food": 60, "water": 68}, 3, 18)
        tablet.see("635 gp", "#crew")
        assert not tablet.errors

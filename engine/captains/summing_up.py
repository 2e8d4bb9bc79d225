"""A few lines to read aloud: who did what, then what it did to whom, and then whose turn it is."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from engine.captains.plans import Deed
from engine.events.facts import Befell, Collided, Damaged, Fact, Flooded, HandsLost, Holed, Rolled
from engine.events.reports import Report
from engine.model.campaign import Actor, Campaign
from engine.model.ship import Ship
from engine.rules.chart.places import flagship, hidden, lies, where
from engine.rules.core.groups import roll_call
from engine.words import counted, listed


class Played(NamedTuple):
    who: Actor
    deed: Deed
    reports: list[Report]


class Account(NamedTuple):
    """Of one turn."""

    who: Actor
    deeds: tuple[tuple[str, str], ...]  # each one's act, and what
    hits: list[bool]


def _account(who: Actor, turn: list[Played]) -> Account:
    deeds: list[tuple[str, str]] = []
    hits, told = [], False
    for _, deed, reports in turn:
        if deed.verb != "answer":
            told = bool(deed.act and reports and not (isinstance(who, Ship) and deed.verb in ("move", "next")))
            if told:
                deeds.append((deed.act, deed.what))
        for roll in (report.fact for report in reports if isinstance(report.fact, Rolled)):
            if roll.step == "attack":
                hits.append(bool(roll.passed))
            elif told and roll.passed is False and deeds[-1][0] in ("try", "ram", "come"):
                act, what = deeds.pop()
                deeds.append(("try", f"{what} in vain" if act == "try" else f"in vain to {act} {what}"))
                told = False
    return Account(who, tuple(dict.fromkeys(deeds)), hits)


def _does(act: str) -> str:
    return f"{act[:-1]}ies" if act.endswith("y") else f"{act}{'es' if act.endswith(('ch', 'sh', 's')) else 's'}"


def _score(hits: list[bool]) -> str:
    if len(hits) == 1:
        return "a hit" if hits[0] else "a miss"
    if len(set(hits)) == 1:
        return f"{'both' if len(hits) == 2 else 'all'} {'hit' if hits[0] else 'miss'}"
    return counted(sum(hits), "hit")


def _sentence(campaign: Campaign, alike: list[Account]) -> str:
    """Those who did the same share one."""
    deeds = listed(f"{act if alike[1:] else _does(act)} {what}".strip() for act, what in alike[0].deeds)
    if alike[1:] and isinstance(alike[0].who, Ship):  # the guns counted are one ship's
        deeds = f"each {deeds}"
    hits = [hit for each in alike for hit in each.hits]
    return f"{listed(roll_call(campaign, (each.who for each in alike)))} {deeds}{f': {_score(hits)}' if hits else ''}."


def _harm(name: str, facts: list[Fact]) -> str:
    """Where the players may not have a figure, its fact has none."""
    blows = [fact for fact in facts if isinstance(fact, Damaged) and fact.part in ("", "hull")]
    broken = {fact.part: fact.down for fact in facts if isinstance(fact, Damaged) and fact.part not in ("", "hull")}
    holes = [fact.holes or 0 for fact in facts if isinstance(fact, Holed)]
    hands = [fact.hands or 0 for fact in facts if isinstance(fact, HandsLost)]
    damage = sum(blow.amount or 0 for blow in blows)
    takes = [f"{damage} damage"] if damage else []
    if any(holes):
        takes.append(counted(sum(holes), "hole"))
    loses = [f"her {part}" for part, destroyed in broken.items() if destroyed]
    if hands:
        loses.append(counted(sum(hands), "hand") if any(hands) else "hands")
    damaged = [part for part, destroyed in broken.items() if not destroyed]
    news = (
        "strikes" if any(isinstance(fact, Collided) for fact in facts) else "",
        f"takes {listed(takes)}" if takes else "is holed" if holes else "is hit" if blows else "",
        f"has her {listed(damaged)} damaged" if damaged else "",
        f"loses {listed(loses)}" if loses else "",
        next(("is wrecked" if blow.part else "is down" for blow in blows if blow.down), ""),
    )
    return f"{name} {', and '.join(filter(None, news))}."


def _harms(reports: list[Report]) -> Iterator[str]:
    harmed: dict[str, list[Fact]] = {}
    for fact in (report.fact for report in reports):
        if isinstance(fact, Damaged | Holed | HandsLost | Collided):
            harmed.setdefault(fact.name if isinstance(fact, Damaged) else fact.ship, []).append(fact)
    return (_harm(name, facts) for name, facts in harmed.items())


def _what_befell(reports: list[Report]) -> Iterator[str]:
    news: dict[str, list[str]] = {}
    for fact in dict.fromkeys(report.fact for report in reports if isinstance(report.fact, Befell)):
        news.setdefault(fact.name, []).append(fact.news)
    return (f"{name} {', and '.join(each)}." for name, each in news.items())


def _lookouts_call(campaign: Campaign, played: list[Played], *, players: bool) -> str:
    """Where the nearest of those who have moved now lies from the party's ship."""
    ours = flagship(campaign)
    if not (ours and (here := where(campaign, ours))):
        return ""
    moved = [campaign.actor(id) for id in dict.fromkeys(each.who.id for each in played) if id in campaign.chart.at]
    seen = [(who, campaign.chart.at[who.id]) for who in moved if who.enemy and not (players and hidden(campaign, who))]
    if not seen:
        return ""
    who, at = min(seen, key=lambda each: (each[1].x - here.x) ** 2 + (each[1].y - here.y) ** 2)
    return f"{who.name} is {lies(here, at)}."


def sum_up(played: list[Played], after: Campaign, *, players: bool) -> list[str]:
    """The players' is made only from the reports that they hear."""
    if players:
        played = [each._replace(reports=[*filter(None, map(Report.for_players, each.reports))]) for each in played]
    turns = [list(turn) for _, turn in groupby(played, lambda each: each.who.id)]
    accounts = [account for turn in turns if (account := _account(turn[0].who, turn)).deeds]
    lines = [_sentence(after, list(alike)) for _, alike in groupby(accounts, lambda account: account.deeds)]
    reports = [report for each in played for report in each.reports]
    floods = [each.text for each in reports if isinstance(each.fact, Flooded) and not each.fact.enemy]
    warnings = dict.fromkeys(each.text for each in reports if each.kind == "warning")
    rounds, turn = ([each.text for each in reports if each.kind == kind][-1:] for kind in ("round", "turn"))
    lines += [" ".join([*_harms(reports), *_what_befell(reports), *floods]), " ".join(warnings)]
    lines.append(" ".join([_lookouts_call(after, played, players=players), *(f"{each}." for each in rounds), *turn]))
    return [line.strip() for line in lines if line.strip()]

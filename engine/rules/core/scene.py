"""One command being decided: a private copy of the campaign to change, the dice, and what is said about it."""

from typing import TypeVar

from attrs import Factory, define

from engine.commands.parser import parse_start
from engine.dice import Cup
from engine.errors import AgainstRules, NotUnderstood
from engine.events.facts import Fact
from engine.events.reports import Report, ReportKind
from engine.model.campaign import Actor, Campaign, Offer, Target
from engine.model.crew import Person
from engine.model.fight import Fight
from engine.model.house_rules import HouseRules
from engine.model.ship import Ship
from engine.model.steps import Details, Step
from engine.model.voyage import Leg, Voyage
from engine.rules.core.conditions import unable
from engine.rules.core.questions import Guess

F = TypeVar("F", bound=Fact)


@define
class Scene:
    campaign: Campaign
    cup: Cup
    origin: int = 0  # the id of the entry being made; a correction keeps it
    by: str = ""
    overruled: bool = False
    retelling: bool = False  # a correction is deciding this entry again; it may only silence an objection
    silent: bool = False  # nobody will read of it, as in a forecast, so long wording can be left out
    unforeseen: list[str] = Factory(list)  # steps that a correction called for, which the DM never chose to skip
    added: list[tuple[str, str, int]] = Factory(list)  # the command's bonuses after the fact
    amended: dict[str, str] = Factory(dict)  # by roll, the totals that a correction gave
    time_passed: int = 0
    reports: list[Report] = Factory(list)
    last_check: str = ""  # the one that a bonus after the fact would go to
    answering: Step | None = None
    paused: bool = False  # something came up that the DM should see before any more is rolled
    guessed: list[Guess] = Factory(list)  # for the rolls that were made
    waived: list[str] = Factory(list)  # the cautions that a correction went past
    hurt: dict[str, set[str]] = Factory(dict)  # by person, the types of damage that their traits have yet to answer
    _raised: list[str] = Factory(list)
    _front: int = 0

    @property
    def rules(self) -> HouseRules:
        return self.campaign.rules

    @property
    def actor(self) -> Actor | None:
        return self.campaign.actor(self.by) if self.by else None

    @property
    def person(self) -> Person | None:
        """Whoever acts, unless it is a ship's hands."""
        return self.campaign.people.get(self.by)

    def happened(self, sort: type[F]) -> F | None:
        """The first such fact so far in this command."""
        for report in self.reports:
            if isinstance(report.fact, sort):
                return report.fact
        return None

    def require_able(self, who: Actor) -> None:
        if why := unable(self.campaign, who):
            self.protest(f"{who.name} is {why}.")

    def worker(self, ship: Ship) -> Actor:
        """Who does a job on this ship: the person acting, who must be aboard her, or else her own hands."""
        if person := self.person:
            self.require_able(person)
            self.forbid(person.aboard != ship.id, f"{person.name} is not aboard {ship.name}.")
        return person or ship

    @property
    def fight(self) -> Fight:
        if not self.campaign.fight:
            raise NotUnderstood("There is no fight.", "Begin one", "fight start")
        return self.campaign.fight

    @property
    def voyage(self) -> Voyage:
        if not self.campaign.voyage:
            raise NotUnderstood("There is no voyage.", "Plan one", "voyage DAYS")
        return self.campaign.voyage

    @property
    def sailing(self) -> Ship:
        """The ship that is on the voyage."""
        return self.campaign.ships[self.voyage.ship]

    @property
    def leg(self) -> Leg:
        if not self.voyage.leg:
            raise NotUnderstood("No leg is under way.", "Begin one", "leg start")
        return self.voyage.leg

    def forbid(self, broken: object, reason: str) -> None:
        """Object to a broken rule, unless the DM has overruled it."""
        if broken:
            self.protest(reason)

    def object_if_lost(self, ship: Ship) -> None:
        self.forbid(ship.lost, f"{ship.name} is lost.")

    def protest(self, reason: str) -> None:
        """The same, for a rule that gives its own reason, or none when it is kept."""
        if not reason:
            return
        if not self.overruled:
            raise AgainstRules(reason)
        if (ruling := Report("ruling", f"Overruled: {reason}")) not in self.reports:
            self.reports.append(ruling)

    def caution(self, broken: object, reason: str) -> None:
        """Object as `forbid` does. But a correction strikes no later entry for this, and only says so."""
        if not self.retelling:
            self.forbid(broken, reason)
        elif broken:
            self.waived.append(reason)

    def tell_dm(self, text: str, kind: ReportKind = "deed", public: str = "", fact: Fact | None = None) -> None:
        """The players hear only `public`."""
        self.reports.append(Report(kind, text, public, fact))

    def tell_all(self, text: str, kind: ReportKind = "deed", fact: Fact | None = None) -> None:
        self.tell_dm(text, kind, text, fact)

    def tell_veiled(
        self, about: Target, text: str, kind: ReportKind = "deed", veiled: str = "", fact: Fact | None = None
    ) -> None:
        """Tell everyone a figure of the party's. Of an enemy's the players hear `veiled`, and of the hidden nothing."""
        public = veiled if about.enemy else text
        self.tell_dm(text, kind, public if self.campaign.in_plain_view(about) else "", fact)

    def tell_in_sight(self, about: Target, text: str, kind: ReportKind = "deed", fact: Fact | None = None) -> None:
        """Tell everyone what there is to see of someone, unless they are hidden."""
        self.tell_veiled(about, text, kind, text, fact)

    def offer(self, label: str, line: str, *, pressing: bool = False, choice: str = "") -> None:
        others = [offer for offer in self.campaign.offers if offer.line != line]
        new = Offer(label, line, pressing, choice)
        self.campaign.offers = [new, *others] if pressing else [*others, new]

    def drop_offers(self, verb: str, **args: object) -> None:
        """Those of that command, with those arguments."""

        def meant(offer: Offer) -> bool:
            if not offer.line.startswith(verb):  # this follows every command, and parsing is slow
                return False
            try:
                draft, _ = parse_start(offer.line, self.campaign)
            except NotUnderstood:
                return False
            return draft.verb.name == verb and args.items() <= draft.args.items()

        self.campaign.offers = [offer for offer in self.campaign.offers if not meant(offer)]

    def settle_choice(self, choice: str) -> None:
        self.campaign.offers = [offer for offer in self.campaign.offers if offer.choice != choice]

    def move_on(self) -> None:
        """The table has gone on to something else, so what was on offer lapses."""
        self.campaign.offers = []

    def front(self) -> list[int]:
        """A rank ahead of every step that waited before this command."""
        if not self._front:
            self._front = min([0, *(step.rank[0] for step in self.campaign.steps.values())]) - 1
        return [self._front, len(self._raised)]

    def bring_forward(self, step: Step) -> None:
        """Ask it next, even if a fight or a chase had suspended it."""
        step.rank = self.front()
        step.urgent = self.campaign.procedures[-1] not in ("table", "leg", step.procedure)

    def ask_afterwards(self, kind: str, who: Actor, details: Details | None = None) -> Step:
        """Queue a question behind the rolls that are under way, so that their totals can be typed in one run."""
        step = self.ask(kind, None, who, details)
        step.rank = [0, 1 + max(other.rank[-1] for other in self.campaign.steps.values())]
        step.batch = ""
        return step

    def ask(
        self, kind: str, ship: Ship | None = None, who: Actor | None = None, details: Details | None = None
    ) -> Step:
        """Queue a question: right after the one being answered, or else before all the others."""
        parent, subject = self.answering, who or ship
        stem = f"{parent.key if parent else self.origin}/{kind}:{subject.id if subject else ''}"
        step = Step(
            key=f"{stem}:{self._raised.count(stem)}",
            kind=kind,
            rank=[*parent.rank, len(self._raised)] if parent else self.front(),
            ship=ship.id if ship else "",
            who=who.id if who else "",
            details=details,
            procedure=self.campaign.procedures[-1],
            batch=parent.batch if parent else "",
        )
        self._raised.append(stem)
        self.campaign.steps[step.key] = step
        return step

"""Every file that declares commands or steps, and what follows every command. A new file of rules is listed here."""

from engine.rules.books import dates, purse, stores, trade, wages
from engine.rules.chart import chases, marks, moving, placing, upkeep, wind
from engine.rules.combat import (
    aftermath,
    attacking,
    blasts,
    boarding,
    casting,
    engaging,
    footwork,
    helm,
    lasting,
    limits,
    manoeuvres,
    melee,
    opening,
    orders,
    prizes,
    role_actions,
    sails,
    saves,
    sea_spells,
    shots,
    surprise,
    triggers,
    turns,
    using,
    weapons,
)
from engine.rules.core import answers
from engine.rules.core.steps import drop_lapsed
from engine.rules.crew import concentration, drowning, dying, exhaustion, rest, shifts
from engine.rules.dm import (
    adding_foes,
    conditions,
    encounters,
    importing,
    own_rules,
    prowess,
    refit,
    rulings,
    setup,
    stage,
)
from engine.rules.ship import (
    collisions,
    fire,
    flight,
    flooding,
    harming,
    locking,
    overboard,
    piloting,
    port,
    repairs,
    waiting,
    wrecks,
)
from engine.rules.voyage import (
    arrival,
    ladder,
    leg_end,
    legs,
    maintenance,
    morale,
    navigation,
    obstacles,
    planning,
    rescue,
    weather,
)

TOPICS = (
    # core
    answers,
    # crew
    concentration, drowning, dying, exhaustion, rest, shifts,
    # books
    dates, purse, stores, trade, wages,
    # ship
    collisions, fire, flight, flooding, harming, locking, overboard, piloting, port, repairs, waiting, wrecks,
    # chart
    chases, marks, moving, placing, wind,
    # combat
    aftermath, attacking, blasts, boarding, casting, engaging, helm, lasting, limits, manoeuvres, melee, opening,
    orders, footwork, prizes, role_actions, sails, saves, sea_spells, shots, surprise, using, weapons,
    # voyage
    arrival, leg_end, ladder, legs, maintenance, morale, navigation, obstacles, planning, rescue, weather,
    # dm
    adding_foes, conditions, encounters, importing, own_rules, prowess, refit, rulings, setup, stage,
)  # fmt: skip

# What follows from the state itself, whichever command brought it about.
AFTER_EVERY_COMMAND = (
    turns.keep_to_the_stage,
    chases.run_on,
    turns.begin_when_ready,
    navigation.after_a_fight,
    weather.weather_the_storm,
    legs.clear_checklist,
    triggers.answer_damage,
    fire.quench,
    rest.keep_within_maximum,
    dying.follow_the_fallen,
    drowning.breathe,
    exhaustion.watch_the_worst,
    concentration.break_if_incapacitated,
    sea_spells.lift_fog,
    stage.leave_behind,
    lasting.let_go,
    encounters.forget_briefings,
    upkeep.keep_chart,
    limits.renew_uses,
    drop_lapsed,
    shots.sum_up_volleys,
    wrecks.watch,
    aftermath.suggest_the_end,
    rescue.offer_what_comes_next,
)

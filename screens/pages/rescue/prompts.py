"""What Wildlife Rescue's table says: the prompt, the guide's rules, and the story told again."""

from kiosk.games.rescue.components import ROLLS, TRIPLE
from kiosk.games.rescue.ending import is_near_end, why_over
from kiosk.games.rescue.moves import Pass, Reroll, Roll, Stop
from kiosk.games.rescue.scoring import commonest, prizes
from kiosk.games.rescue.state import Phase, View
from kiosk.messages import all_of, any_of, say
from screens.pages.rescue.turn import RescueTurn


def prompt(table: RescueTurn, view: View) -> str:
    name = table.names[view.seat]
    if view.phase is Phase.OVER:
        return why_over(view)
    if table.person is None:
        if view.rolls:
            return say("rescue.prompt.rolling", name=name, number=view.rolls, total=ROLLS)
        # The dice on the table are still the last player's, so the words are about those.
        return table.outcome or say("rescue.prompt.waiting", name=name)
    if view.phase is Phase.ROLL:
        if view.round == 1 and None in view.hands[view.seat].zoos:
            return say("rescue.prompt.peek", name=name)
        return say("rescue.prompt.roll", name=name)
    if view.phase is Phase.TRANSFER:
        wanted = any_of(map(table.short, view.claims))
        if view.options.blind:
            return say("rescue.prompt.guess", name=name, animals=wanted)
        return say("rescue.prompt.transfer", name=name, animals=wanted)
    return _deciding(table, view, name)


def _deciding(table: RescueTurn, view: View, name: str) -> str:
    made = prizes(view.dice, view)
    if rescued := [id for id in made if view.stock[id]]:
        return say("rescue.prompt.three", name=name, animals=all_of(map(table.short, rescued)))
    if made:
        return say("rescue.prompt.claim", name=name, animals=any_of(map(table.short, made)))
    advised = {view.dice[die - 1] for die in table.to_tap() if die not in table.kept}
    if len(advised) == 1:
        return say("rescue.prompt.keep", name=name, animal=table.short(*advised))
    kept = [view.dice[die - 1] for die in table.kept]
    chased = commonest(kept, view.stock, view.box)
    if chased and not view.stock[chased] and not prizes([chased] * TRIPLE, view):
        return say("rescue.prompt.gone", name=name, animal=table.short(chased))
    if chased and kept.count(chased) < TRIPLE:
        count = TRIPLE - kept.count(chased)
        return say("rescue.prompt.more", name=name, animal=table.short(chased), count=count)
    return say("rescue.prompt.choose", name=name)


def rules_that_matter(view: View, cards_on_show: bool) -> dict[str, str]:
    hand, deciding = view.hands[view.seat], view.phase is Phase.DECIDE
    opening = view.phase is Phase.ROLL
    matters = {
        "goal": opening,
        "rolls": deciding and not prizes(view.dice, view),
        "last-roll": deciding and view.rolls == ROLLS - 1 and not prizes(view.dice, view),
        "points": (deciding and bool(prizes(view.dice, view))) or (opening and view.round > 1),
        "four": deciding and any(view.dice.count(id) > TRIPLE for id in prizes(view.dice, view)),
        "sold-out": deciding and any(not view.stock[face] for face in view.dice),
        "transfer": view.phase is Phase.TRANSFER and not view.options.unlimited_transfers,
        "end": opening and is_near_end(view),
        "zoo": bool(hand.zoos)
        and not view.options.rounds
        and (view.round > 1 or bool(hand.card_count)),
        "rare": deciding and view.round > 1,
    }
    rules = {rule: say(f"rescue.guide.{rule}") for rule, now in matters.items() if now}
    if "points" in rules and not cards_on_show:
        rules["points"] = say("rescue.guide.find-points")
    return rules


def narration(table: RescueTurn, view: View) -> str:
    match = table.match
    before = match.game.view(match.states[-2], None)
    name, news = table.names[before.seat], table.facts.news
    match match.moves[-1]:
        case Roll() | Stop() if news:
            return news[0].text
        case Roll():
            species = commonest(view.dice, view.stock, view.box) or view.dice[0]
            return say(
                "rescue.has", name=name, animal=table.short(species), count=view.dice.count(species)
            )
        case Reroll(dice):
            return say("rescue.told.reroll", name=name, count=len(dice))
        case Pass():
            return say("rescue.told.pass", name=name)
    return news[0].text if news else say("rescue.told.deal")

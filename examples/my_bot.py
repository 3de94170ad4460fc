"""A bot in Python. Try it with: dominion simulate examples/my_bot.py:Curser normal --kingdom witch"""

from engine import Move, View


class Curser:
    """Buys two Witches, and otherwise money and points."""

    def decide(self, view: View) -> Move:
        decision = view.decision
        assert decision is not None
        if decision.kind != "turn":
            # A card asks something. The first options are always a legal answer, though not a wise one.
            return Move.choose(*decision.options[: decision.min])
        if "witch" in decision.playable:
            return Move.play("witch")
        if any("treasure" in view.types(card) for card in decision.playable):
            return Move.play_treasures()
        witch = ["witch"] if view.me.owned.get("witch", 0) < 2 else []
        duchy = ["duchy"] if view.supply["province"] <= 4 else []
        wanted = [card for card in ["province", *duchy, *witch, "gold", "silver"] if card in decision.buyable]
        return Move.buy(wanted[0]) if wanted else Move.end_turn()

def test_cards(anyone):
    page = anyone.read("/cards")
    cards = {card["id"]: card for card in page["results"]}
    assert page["next"] is None
    assert all(card["text"] for card in cards.values())
    base = [card for card in cards.values() if card["kingdom"] and card["set"] == "base"]
    assert [sum(edition in card["editions"] for card in base) for edition in (1, 2)] == [25, 26]
    assert sum(card["kingdom"] for card in cards.values()) == len(base) + 101
    assert cards["kings_court"]["name"] == "King's Court"
    assert cards["throne_room"]["name"] == "Throne Room"
    expected = {"cost": 2, "types": ["action", "reaction"], "editions": [1, 2], "set": "base"}
    assert expected.items() <= cards["moat"].items()


def test_cards_give_their_numbers_apart_from_their_text(anyone):
    cards = {card["id"]: card for card in anyone.read("/cards")["results"]}
    numbers = {card: (cards[card]["coins"], cards[card]["points"]) for card in ("platinum", "farm", "curse", "duke")}
    assert numbers == {"platinum": (5, 0), "farm": (2, 2), "curse": (0, -1), "duke": (0, None)}
    assert cards["festival"]["bonus"] == {"cards": 0, "actions": 2, "buys": 1, "coins": 2}
    assert (cards["anvil"]["asks"], cards["bank"]["asks"]) == (True, False)
    assert cards["mine"]["texts"]["1"] != cards["mine"]["texts"]["2"] == cards["mine"]["text"]


def test_every_preset_starts_its_game_in_its_edition(ada):
    presets = ada.read("/presets")["results"]
    assert len(presets) == 52
    for preset in presets:
        game = ada.create(preset=preset["name"])
        assert (game["kingdom"], game["rules"]["edition"]) == (preset["kingdom"], preset["edition"])


def test_bots(anyone):
    assert {"normal", "random"} <= {bot["name"] for bot in anyone.read("/bots")["results"]}

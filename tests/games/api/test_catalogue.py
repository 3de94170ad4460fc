def test_cards(anyone):
    page = anyone.read("/cards")
    cards = {card["id"]: card for card in page["results"]}
    assert page["next"] is None
    assert all(card["text"] for card in cards.values())
    assert [sum(card["kingdom"] and n in card["editions"] for card in cards.values()) for n in (1, 2)] == [25, 26]
    assert cards["throne_room"]["name"] == "Throne Room"
    expected = {"cost": 2, "types": ["action", "reaction"], "editions": [1, 2], "set": "base"}
    assert expected.items() <= cards["moat"].items()


def test_every_preset_starts_its_game_in_its_edition(ada):
    presets = ada.read("/presets")["results"]
    assert len(presets) == 11
    for preset in presets:
        game = ada.create(preset=preset["name"])
        assert (game["kingdom"], game["rules"]["edition"]) == (preset["kingdom"], preset["edition"])


def test_bots(anyone):
    assert {"normal", "random"} <= {bot["name"] for bot in anyone.read("/bots")["results"]}

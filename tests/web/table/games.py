"""Games that start from a position, so that a test begins where its subject is."""

from tests.support.api import ME, NORMAL

LONG_NAME = "Wolfgang-Amadeus-the-Wanderer1"
COPPERS = ["copper"] * 10

# Twenty different cards, with the longest names among them.
BIG_HAND = [
    "moneylender", "coppersmith", "secret_chamber", "workers_village", "counting_house", "conspirator", "masquerade",
    "mountebank", "ambassador", "watchtower", "laboratory", "nobles", "farm", "chapel", "platinum", "gold", "copper",
    "province", "estate", "curse",
]  # fmt: skip
# The longest names and texts, and cards that leave marks on the supply.
CROWDED_KINGDOM = [
    "trade_route", "embargo", "pirate_ship", "secret_chamber", "moneylender", "native_village", "blockade", "peddler",
    "grand_market", "coppersmith",
]  # fmt: skip


def deal(account, mine, theirs=None, rival=NORMAL, kingdom=None, turn=None, supply=None, **options):
    """A game of two, in which it is the account's turn. A list stands for a hand above a deck of Coppers."""
    seats = [{"hand": seat, "deck": COPPERS} if isinstance(seat, list) else seat for seat in (mine, theirs or [])]
    position = {"seats": seats, "turn": turn or {}, "supply": supply or {}}
    cards = {"kingdom": kingdom, "seed": "table"} if kingdom else {"preset": "first_game"}
    return account.create(ME, rival, position=position, **cards, **options)


def moves_of(account, game):
    """The types of the account's moves that the server has, without those that were taken back."""
    moves = account.call(f"/games/{game['id']}/moves")["results"]
    return [move["type"] for move in moves if not move["undone"]]


def position_of(account, game, seat=0):
    """One seat's cards, face up."""
    return account.call(f"/games/{game['id']}/position")["seats"][seat]


def crowded_game(account):
    """19 piles and four seats, each with Durations, mats and tokens. The last seat is to move, with a hand of 20."""
    lasting = ["fishing_village", "lighthouse", "merchant_ship"]
    holdings = {
        "deck": COPPERS,
        "discard": ["estate", "secret_chamber"],
        "mats": {"island": ["island", "province"], "native_village": ["gold", "duchy"]},
        "tokens": {"points": 12, "pirate_ship": 2},
    }
    in_play = ["festival", "fishing_village", "festival", "bazaar", "bridge", "monument", "merchant_ship"]
    seats = [holdings | {"hand": lasting}] * 3 + [
        holdings | {"hand": BIG_HAND[1:] + in_play, "deck": BIG_HAND[:1] + COPPERS}
    ]
    position = {"seats": seats, "pile_tokens": {"embargo": {"gold": 2, "province": 1}}, "supply": {"embargo": 0}}
    game = account.create(ME, ME, ME, ME, kingdom=CROWDED_KINGDOM, rules={"colonies": True}, position=position)
    for _ in range(3):
        for card in lasting:
            game = account.move(game, type="play", card=card)
        game = account.move(game, type="end_turn")
    for card in in_play:
        game = account.move(game, type="play", card=card)
    return game

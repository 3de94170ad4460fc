"""The kingdoms that the rulebooks recommend."""

from collections.abc import Mapping
from dataclasses import dataclass
from types import MappingProxyType
from typing import Final


@dataclass(frozen=True)
class Preset:
    """A named kingdom of ten cards, and the edition that it is meant for."""

    id: str
    edition: int
    kingdom: tuple[str, ...]
    name: str


# Each row is an id, a name, an edition and the cards.
_ROWS: Final = (
    ("first_game", "First Game", 1,
     "cellar market militia mine moat remodel smithy village woodcutter workshop"),
    ("big_money", "Big Money", 1,
     "adventurer bureaucrat chancellor chapel feast laboratory market mine moneylender throne_room"),
    ("interaction", "Interaction", 1,
     "bureaucrat chancellor council_room festival library militia moat spy thief village"),
    ("size_distortion", "Size Distortion", 1,
     "cellar chapel feast gardens laboratory thief village witch woodcutter workshop"),
    ("village_square", "Village Square", 1,
     "bureaucrat cellar festival library market remodel smithy throne_room village woodcutter"),
    ("first_game_2", "First Game 2", 2,
     "cellar market merchant militia mine moat remodel smithy village workshop"),
    ("size_distortion_2", "Size Distortion 2", 2,
     "artisan bandit bureaucrat chapel festival gardens sentry throne_room witch workshop"),
    ("deck_top", "Deck Top", 2,
     "artisan bureaucrat council_room festival harbinger laboratory moneylender sentry vassal village"),
    ("sleight_of_hand", "Sleight Of Hand", 2,
     "cellar council_room festival gardens harbinger library militia poacher smithy throne_room"),
    ("improvements", "Improvements", 2,
     "artisan cellar market merchant mine moat moneylender poacher remodel witch"),
    ("silver_and_gold", "Silver And Gold", 2,
     "bandit bureaucrat chapel harbinger laboratory merchant mine moneylender throne_room vassal"),
    ("best_wishes", "Best Wishes", 1,
     "coppersmith courtyard masquerade scout shanty_town steward torturer trading_post upgrade wishing_well"),
    ("secret_schemes", "Secret Schemes", 1,
     "conspirator farm ironworks pawn saboteur shanty_town steward swindler trading_post tribute"),
    ("victory_dance", "Victory Dance", 1,
     "bridge duke farm great_hall ironworks masquerade nobles pawn scout upgrade"),
    ("deconstruction", "Deconstruction", 1,
     "bridge mining_village remodel saboteur secret_chamber spy swindler thief throne_room torturer"),
    ("hand_madness", "Hand Madness", 1,
     "bureaucrat chancellor council_room courtyard militia mine minion nobles steward torturer"),
    ("underlings", "Underlings", 1,
     "baron cellar festival library masquerade minion nobles pawn steward witch"),
    ("buried_treasure", "Buried Treasure", 1,
     "ambassador cutpurse fishing_village lighthouse outpost pearl_diver tactician treasure_map warehouse wharf"),
    ("high_seas", "High Seas", 1,
     "bazaar caravan embargo explorer haven island lookout pirate_ship smugglers wharf"),
    ("shipwrecks", "Shipwrecks", 1,
     "ghost_ship merchant_ship native_village navigator pearl_diver salvager sea_hag smugglers treasury warehouse"),
    ("give_and_take", "Give and Take", 1,
     "ambassador fishing_village haven island library market moneylender salvager smugglers witch"),
    ("reach_for_tomorrow", "Reach for Tomorrow", 1,
     "adventurer cellar council_room cutpurse ghost_ship lookout sea_hag spy treasure_map village"),
    ("repetition", "Repetition", 1,
     "caravan chancellor explorer festival militia outpost pearl_diver pirate_ship treasury workshop"),
    ("beginners", "Beginners", 1,
     "bank counting_house expand goons monument rabble royal_seal venture watchtower workers_village"),
    ("big_actions", "Big Actions", 1,
     "city expand grand_market kings_court loan mint quarry rabble talisman vault"),
    ("friendly_interactive", "Friendly Interactive", 1,
     "bishop city contraband forge hoard peddler royal_seal trade_route vault workers_village"),
    ("biggest_money", "Biggest Money", 1,
     "adventurer bank grand_market laboratory mine mint moneylender royal_seal spy venture"),
    ("the_good_life", "The Good Life", 1,
     "bureaucrat cellar chancellor contraband counting_house gardens hoard monument mountebank village"),
    ("the_kings_army", "The King's Army", 1,
     "bureaucrat council_room expand goons kings_court moat rabble spy vault village"),
    ("all_along_the_watchtower", "All Along the Watchtower", 1,
     "bridge great_hall hoard mining_village pawn talisman torturer trade_route vault watchtower"),
    ("lucky_seven", "Lucky Seven", 1,
     "bank bridge coppersmith expand forge kings_court swindler tribute vault wishing_well"),
    ("paths_to_victory", "Paths to Victory", 1,
     "baron bishop counting_house farm goons monument pawn peddler shanty_town upgrade"),
    ("best_wishes_2", "Best Wishes 2", 2,
     "baron conspirator courtyard diplomat duke secret_passage shanty_town torturer upgrade wishing_well"),
    ("the_plot_thickens", "The Plot Thickens", 2,
     "conspirator ironworks lurker mining_village pawn secret_passage steward swindler torturer trading_post"),
    ("victory_dance_2", "Victory Dance 2", 2,
     "baron courtier duke farm ironworks masquerade mill nobles patrol replace"),
    ("deconstruction_2", "Deconstruction 2", 2,
     "bandit diplomat farm lurker mine remodel replace swindler throne_room village"),
    ("grand_scheme", "Grand Scheme", 2,
     "artisan bridge council_room market militia mill mining_village patrol shanty_town workshop"),
    ("underlings_2", "Underlings 2", 2,
     "cellar courtier diplomat festival library minion nobles pawn sentry vassal"),
    ("buried_treasure_2", "Buried Treasure 2", 2,
     "astrolabe cutpurse fishing_village lighthouse monkey outpost sailor sea_chart tactician treasure_map"),
    ("high_seas_2", "High Seas 2", 2,
     "bazaar blockade caravan corsair haven island lookout pirate warehouse wharf"),
    ("reach_for_tomorrow_2", "Reach for Tomorrow 2", 2,
     "artisan cellar council_room cutpurse lookout monkey sea_witch treasure_map vassal village"),
    ("repetition_2", "Repetition 2", 2,
     "caravan festival harbinger militia outpost pirate remodel sea_chart treasury workshop"),
    ("a_star_to_steer_by", "A Star to Steer By", 2,
     "bazaar courtier diplomat lookout monkey secret_passage swindler tide_pools treasure_map wishing_well"),
    ("shore_patrol", "Shore Patrol", 2,
     "cutpurse island lighthouse patrol pawn replace sea_chart shanty_town trading_post wharf"),
    ("beginners_2", "Beginners 2", 2,
     "bank clerk crystal_ball expand magnate monument rabble tiara watchtower workers_village"),
    ("friendly_interactive_2", "Friendly Interactive 2", 2,
     "bishop city collection forge hoard peddler tiara vault war_chest workers_village"),
    ("biggest_money_2", "Biggest Money 2", 2,
     "artisan bank crystal_ball grand_market harbinger laboratory mine mint moneylender tiara"),
    ("the_kings_army_2", "The King's Army 2", 2,
     "bureaucrat collection council_room expand kings_court merchant moat rabble vault village"),
    ("lucky_seven_2", "Lucky Seven 2", 2,
     "bank baron expand forge kings_court mining_village patrol tiara upgrade wishing_well"),
    ("paths_to_victory_2", "Paths to Victory 2", 2,
     "baron bishop collection farm magnate monument pawn peddler shanty_town upgrade"),
    ("exploding_kingdom", "Exploding Kingdom", 2,
     "bishop city fishing_village grand_market kings_court lookout outpost quarry tactician wharf"),
    ("pirate_bay", "Pirate Bay", 2,
     "astrolabe charlatan corsair hoard investment magnate mint monkey native_village treasury"),
)  # fmt: skip

PRESETS: Final[Mapping[str, Preset]] = MappingProxyType(
    {preset: Preset(preset, edition, tuple(cards.split()), name) for preset, name, edition, cards in _ROWS}
)

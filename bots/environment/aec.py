"""The environment: one game at a time, behind PettingZoo's interface for agents that take turns (AEC)."""

import operator
from collections.abc import Iterable, Mapping, Sequence
from random import Random
from typing import Any, Final, SupportsIndex

import numpy as np
from gymnasium import logger, spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from bots import Bot
from bots.catalogue import kingdom_for, rules_for
from bots.environment import observation
from bots.environment.actions import ACTIONS, legal_actions, take_action
from bots.environment.opponents import Opponent, kind_of
from bots.environment.rendering import describe
from engine import PRESETS, Decision, Event, Game, InvalidInput, Result, Rules
from engine.names import look_up
from engine.narration import distinct_names
from engine.rules import MIN_PLAYERS

# No rule limits the length of a turn, in which cards can be gained, drawn and played over and over.
MAX_STEPS_IN_A_TURN: Final = 2000
SEED_BITS: Final = 64


class DominionEnv(AECEnv):  # type: ignore[misc]  # PettingZoo does not publish its types.
    """Dominion for agents called `player_0`, `player_1` and so on. docs/research.md describes the options.

    The `opponents` are not agents: their moves are made within `reset` and `step`. `game` is the present game, with all
    its hidden cards, and `seats` gives each agent's seat in it.
    """

    metadata = {"name": "dominion_v0", "render_modes": ["ansi", "human"], "is_parallelizable": False}
    game: Game
    agent_selection: str

    def __init__(
        self,
        *,
        players: int | None = None,
        opponents: Sequence[Opponent] = (),
        kingdom: Iterable[str] = (),
        preset: str | None = None,
        sets: Iterable[str] = ("base",),
        rules: Rules | None = None,
        fixed_seats: bool = False,
        max_turns: int = 100,
        render_mode: str | None = None,
    ) -> None:
        super().__init__()
        for name, value in {"opponents": opponents, "kingdom": kingdom, "sets": sets}.items():
            if isinstance(value, str):
                raise InvalidInput(name, "invalid", f"Expected a list, such as [{value!r}].")
        self._opponents = [kind_of(opponent) for opponent in opponents]
        self._players = max(MIN_PLAYERS, len(opponents) + 1) if players is None else players
        self._kingdom, self._rules = _kingdom_and_rules(kingdom, preset, rules)
        self._sets = tuple(sets)
        self._fixed_seats = fixed_seats
        self._max_turns = max_turns
        self.render_mode = render_mode
        self._check_options()

        self.possible_agents = [f"player_{number}" for number in range(self._players - len(opponents))]
        # Each agent has spaces of its own, so that each can be seeded.
        self.action_spaces = {agent: spaces.Discrete(len(ACTIONS)) for agent in self.possible_agents}
        self.observation_spaces = {agent: _observation_space(self._players) for agent in self.possible_agents}
        self._rng = Random()
        self.agents: list[str] = []
        self.seats: dict[str, int] = {}
        # What `agent_selection` is asked, what it has picked so far, and its legal actions.
        self._decision: Decision | None = None
        self._picks: list[str] = []
        self._legal: list[int] = []

    def _check_options(self) -> None:
        self._deal("", {}, None)
        if self._players <= len(self._opponents):
            raise InvalidInput("opponents", "max_length", f"They leave none of the {self._players} seats to an agent.")
        if self._max_turns < 1:
            raise InvalidInput("max_turns", "min_value", "Each seat must have at least one turn.")
        if self.render_mode not in (None, "ansi", "human"):
            raise InvalidInput("render_mode", "invalid_choice", "Expected 'ansi', 'human' or None.")

    def action_space(self, agent: str) -> spaces.Space[np.int64]:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def reset(self, seed: SupportsIndex | None = None, options: Mapping[str, Any] | None = None) -> None:
        """Deal a new game. A seed decides this game and all later ones, until the next seed is given.

        The options `kingdom` and `position` hold for this game only. Any others are ignored.
        """
        rng = self._rng if seed is None else Random(operator.index(seed))
        events: list[Event] = []
        self.game = self._deal(f"{rng.getrandbits(SEED_BITS):x}", options or {}, events if self.render_mode else None)
        self._rng, self._events = rng, events
        self._take_seats()
        self.agents = self.possible_agents[:]
        self.agent_selection = self.agents[0]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._skip_agent_selection = None
        self._active_seat, self._steps_in_turn = 0, 0
        self._go_to_next_decision()
        if self.render_mode == "human":
            self.render()

    def _deal(self, seed: str, options: Mapping[str, Any], events: list[Event] | None) -> Game:
        return Game.start(
            self._players,
            seed=seed,
            kingdom=kingdom_for(self._opponents, options.get("kingdom", self._kingdom)),
            sets=self._sets,
            rules=rules_for(self._opponents, self._rules),
            position=options.get("position"),
            events=events,
        )

    def _take_seats(self) -> None:
        """Seat the agents, and after them the opponents. If there are opponents, it is random who starts."""
        first = self._rng.randrange(self._players) if self._opponents and not self._fixed_seats else 0
        seats = [(first + place) % self._players for place in range(self._players)]
        agents = len(self.possible_agents)
        self.seats = dict(zip(self.possible_agents, seats[:agents], strict=True))
        bots_rng = Random(self._rng.getrandbits(SEED_BITS))
        self._bots: dict[int, Bot] = {}
        self._names = {seat: agent for agent, seat in self.seats.items()}
        for seat, kind in zip(seats[agents:], self._opponents, strict=True):
            self._bots[seat] = kind.make(bots_rng)
            self._names[seat] = kind.name

    def _require_a_game(self) -> None:
        if not self.seats:
            raise RuntimeError("There is no game yet. Call reset() first.")

    def agent_iter(self, max_iter: int = 2**63) -> Iterable[str]:
        self._require_a_game()
        agents: Iterable[str] = super().agent_iter(max_iter)
        return agents

    def last(self, observe: bool = True) -> tuple[Any, float, bool, bool, dict[str, Any]]:
        """For `agent_selection`: its observation, reward, termination, truncation and info."""
        self._require_a_game()
        agent = self.agent_selection
        seen = self.observe(agent) if observe else None
        return (
            seen,
            self._cumulative_rewards[agent],
            self.terminations[agent],
            self.truncations[agent],
            self.infos[agent],
        )

    def observe(self, agent: str) -> dict[str, NDArray[Any]]:
        """What the agent sees, and its legal actions. It has none unless it is the one to act."""
        self._require_a_game()
        mask = np.zeros(len(ACTIONS), np.int8)
        if agent == self.agent_selection:
            mask.put(self._legal, 1)
        return {"observation": observation.encode(self.game.view(self.seats[agent]), self._picks), "action_mask": mask}

    def step(self, action: SupportsIndex | None) -> None:
        """Take an action for `agent_selection`. One that is masked out raises `ValueError`, and changes nothing."""
        if not self.agents:
            raise RuntimeError("No game is running. Call reset() first.")
        decision = self._decision
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        assert decision is not None
        move = take_action(self._checked(action), decision, self._picks)
        self._steps_in_turn += 1
        self._events.clear()
        if move is None:
            self._legal = legal_actions(self.game.view(decision.seat), decision, self._picks)
        else:
            self.game.apply(move)
            self._go_to_next_decision()
        if self.render_mode == "human":
            self.render()

    def _checked(self, action: SupportsIndex | None) -> int:
        number = None if action is None else operator.index(action)
        if number is None or number not in self._legal:
            name = f" ({ACTIONS[number]})" if number is not None and 0 <= number < len(ACTIONS) else ""
            legal = ", ".join(f"{legal} ({ACTIONS[legal]})" for legal in sorted(set(self._legal)))
            raise ValueError(f"{self.agent_selection} cannot take the action {number}{name}. The mask allows {legal}.")
        return number

    def _go_to_next_decision(self) -> None:
        """Let the opponents move until an agent is to decide, or the episode is over."""
        game = self.game
        self._decision, self._picks, self._legal = None, [], []
        while (seat := game.waiting_on) is not None:
            view = game.view(seat)
            if view.active != self._active_seat:
                self._active_seat, self._steps_in_turn = view.active, 0
            # The last seat is the last to finish each round of turns.
            if view.seats[-1].turns >= self._max_turns or self._steps_in_turn >= MAX_STEPS_IN_A_TURN:
                self.truncations = dict.fromkeys(self.agents, True)
                return
            if seat not in self._bots:
                self.agent_selection = self._names[seat]
                self._decision = decision = game.decision
                assert decision is not None
                self._legal = legal_actions(view, decision, self._picks)
                return
            game.apply(self._bots[seat].decide(view))
            self._steps_in_turn += 1
        assert game.result is not None
        self._give_rewards(game.result)

    def _give_rewards(self, result: Result) -> None:
        """1 for the sole winner, 0 for a shared first place, and -1 for all others. No earlier step has a reward."""
        for_first_place = 1.0 if result.ranks.count(1) == 1 else 0.0
        for agent, seat in self.seats.items():
            self.rewards[agent] = for_first_place if result.ranks[seat] == 1 else -1.0
            self.terminations[agent] = True
            self.infos[agent] = {"score": result.scores[seat], "rank": result.ranks[seat]}
        self._accumulate_rewards()

    def render(self) -> str | None:
        """The game as `agent_selection` sees it. The mode `human` prints the text, and `ansi` returns it."""
        if self.render_mode is None:
            logger.warn("There is nothing to render, because the environment was made without a render_mode.")
            return None
        self._require_a_game()
        names = distinct_names([self._names[seat] for seat in range(self._players)])
        text = describe(self.game.view(self.seats[self.agent_selection]), names, self._events, self._picks, self._legal)
        if self.render_mode == "ansi":
            return text
        print(text, end="\n\n")
        return None

    def close(self) -> None:
        """There is nothing to release. PettingZoo asks for this method wherever there is a `render`."""


def _kingdom_and_rules(kingdom: Iterable[str], preset: str | None, rules: Rules | None) -> tuple[Sequence[str], Rules]:
    cards = tuple(kingdom)
    if preset is None:
        return cards, rules or Rules()
    if cards:
        raise InvalidInput("preset", "invalid", "Give a preset or a kingdom, not both.")
    found = PRESETS[look_up(preset, PRESETS, "preset", "preset")]
    return found.kingdom, rules or Rules(edition=found.edition)


def _observation_space(players: int) -> spaces.Dict:
    lowest = np.zeros(observation.size_for(players), np.int16)
    for seat in range(players):
        lowest[observation.FIELDS[f"seat_{seat}.score"]] = observation.LOWEST
    return spaces.Dict(
        observation=spaces.Box(lowest, observation.HIGHEST, dtype=np.int16),
        action_mask=spaces.Box(0, 1, (len(ACTIONS),), np.int8),
    )

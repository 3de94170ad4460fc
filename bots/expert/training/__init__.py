"""Trains the expert's network by self-play: python -m bots.expert.training FILE

- `selfplay` plays practice games and turns them into examples. `matchups` picks each game's kingdom and opponents, and
  `exploration` makes the learners try out whole strategies.
- `optimizer` learns from examples, and `loop` alternates between playing and learning.
- `tuning` is a last stage, which corrects the network's opinion of each card.
- `checkpoints` lets either go on after a stop.
"""

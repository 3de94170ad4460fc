"""Goes through a finished game with the expert.

- `report` replays the record, and puts the analysis together.
- `chances` estimates who will win, after each turn.
- `verdicts` finds the decisions that have cost most.
- `budget` limits the work.
"""

from bots.analysis.report import analyse

__all__ = ["analyse"]

"""Shows that a long simulation does not leak: prints the peak memory after 10,000 games, and after 100,000 more."""

import resource

from reference import KINGDOM, bot

from bots import simulate

peaks = []
for games in (10_000, 100_000):
    simulate([bot("money"), bot("smithy")], games, seed=str(games), kingdom=KINGDOM)
    peaks.append(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss)
print(f"peak resident size: {peaks[0]}, then {peaks[1]} (kB on Linux); ratio {peaks[1] / peaks[0]:.3f}")

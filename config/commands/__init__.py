"""The subcommands of `dominion`: `serve`, `worker`, `simulate`, `verify` and `manage`. The other modules help them.

Each has a function `run`, which `config.cli` calls with the parsed arguments. Only the one that is run gets imported.
"""

"""The subcommands of `dominion`, each imported only when it runs."""

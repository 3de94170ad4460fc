"""Everything that the server does with games and accounts. Every write to the database goes through a service.

The modules here may import the packages below. Of those, each imports only the ones after it:
`tournaments`, `jobs`, `lobby`, `play`, `accounts`, `notifications`, `common`.
"""

"""Learning from games that are over: `analyses` by the expert, and `opened_records`, which makes a game of a record.

`analysis_process` is the program in which an analysis is made.
"""

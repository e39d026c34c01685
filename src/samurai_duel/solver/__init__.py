"""Exact answers for small games: best responses, exploitability and CFR+."""

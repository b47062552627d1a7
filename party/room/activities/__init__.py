"""The ways to play, a folder each. `base.py` says what one answers, and `registry.py` lists them.

No activity imports another, or the evening. All that it knows of an evening is `Party.act_spec`.
"""

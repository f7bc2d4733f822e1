"""Policy iteration, for decision models under three objectives and for parity games.

solving      the answers that most callers want
  sweeps       rough evaluations, which speed up large discounted models
  parts        splitting a large model that floats cannot settle
rules        the seven ways to choose among improving switches, and the iteration itself
arena        evaluating a policy against the best reply, and finding its improving switches
parity       what a policy of a parity game is worth
payoffs      what a policy of a decision model is worth: discounted, on average or in total
model_arena  what those three share: moving to finer numbers until a policy is proved optimal
  precision    floats, pairs of floats and fractions, and how near "optimal" is
  sums         an action's advantage, with the size that its rounding follows
  evaluating   a policy's values
  scoring      every action's advantage, and its margin for rounding
  bounds       the proof that no policy is much better (`end_components` finds where play can loop)
methods      which way a policy's equations are solved, and why (the ways: `linear`, `compiled`)
checks       the linear program and Karp's cycle, which get there another way
families     random games, the two slow families, and the chip game as a decision model
"""

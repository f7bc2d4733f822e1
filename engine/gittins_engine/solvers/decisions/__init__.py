"""Policy iteration, for decision models under three objectives and for parity games.

arena       evaluating a policy against the best reply, and finding its improving switches
rules       the seven ways to choose among those switches, and the iteration itself
payoffs     what a policy is worth: discounted, on average or in total (`equations` solves for it)
parity      the same for parity games
solving     the answers that most callers want (`sweeps` speeds up large discounted models)
checks      the linear program and Karp's cycle, which get there another way
families    random games, the two slow families, and the chip game as a decision model
"""

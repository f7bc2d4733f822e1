from gittins_engine.games.bandits import ProjectBoard
from gittins_engine.games.bandits.first_moves import best_first_moves


def test_the_best_first_move_turns_to_b_at_the_root_of_a_quadratic():
    # Up then B pays 8 + 7d. B then Down pays 7 + 5d/(1 - d). They meet at d = 0.456.
    board = ProjectBoard(title="Projects", up=[8, 0], down=[5], others=[[7, 0]])
    runs = best_first_moves(board, [0.1, 0.45, 0.46, 0.7, 0.99])
    assert runs == [(("Up",), 0.1, 0.45), (("B",), 0.46, 0.99)]

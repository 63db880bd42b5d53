"""Measures Ultimate's search beside OpenSpiel's C++ MCTSBot, in turns on one core."""

import os
import re
import subprocess
import sys
import time
from statistics import median

import pyspiel

GAME = pyspiel.load_game("ultimate_tic_tac_toe")
SECONDS_A_MOVE = 0.1
# The exploration constant of OpenSpiel's own MCTS example.
UCT_C = 2


class Engine:
    def __init__(self, path):
        self.process = subprocess.Popen([path], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)

    def search(self, effort, seed, moves):
        print(effort, seed, " ".join(moves), file=self.process.stdin, flush=True)
        move, simulations, seconds = self.process.stdout.readline().split()
        return move, int(simulations), float(seconds)

    def player(self, effort):
        return lambda state, moves, seed: self.search(effort, seed, moves)[0]


def reference_bot(seconds, seed):
    rollouts = pyspiel.RandomRolloutEvaluator(1, seed)
    return pyspiel.MCTSBot(GAME, rollouts, UCT_C, 10**9, 1000, True, seed, False, max_wall_clock_time=seconds)


def forced_board(state):
    """The board in play, counted from 0, or None while OpenSpiel waits for a choice of board."""
    match = re.match(r"Local board (\d)", state.action_to_string(state.legal_actions()[0]))
    return match and int(match[1])


def reference_player(state, moves, seed):
    """A free choice of board is an action of its own there, so the two actions share the time."""
    board, seconds = forced_board(state), SECONDS_A_MOVE
    if board is None:
        seconds /= 2
        board = reference_bot(seconds, seed).step(state)
        state = state.child(board)
    return f"{board + 1}{reference_bot(seconds, seed).step(state) + 1}"


def play(players, seed):
    """One game, with OpenSpiel as the referee. Gives X's result: 1, 0 or -1."""
    state, moves = GAME.new_initial_state(), []
    while not state.is_terminal():
        moves.append(players[len(moves) % 2](state, moves, seed * 100 + len(moves)))
        board, cell = (int(digit) - 1 for digit in moves[-1])
        if forced_board(state) is None:
            state.apply_action_with_legality_check(board)
        assert forced_board(state) == board, moves
        state.apply_action_with_legality_check(cell)
    return state.returns()[0]


def match(name, first, second, games):
    results = [play((first, second), game) if game % 2 == 0 else -play((second, first), game) for game in range(games)]
    wins, draws, losses = (results.count(result) for result in (1, 0, -1))
    print(f"{name}: {(wins + draws / 2) / games:.1%} ({wins} won, {draws} drawn, {losses} lost)", flush=True)


def speed(engine):
    ours, theirs = [], []
    for seed in range(9):
        _, simulations, seconds = engine.search(0.5, seed, [])
        ours.append(simulations / seconds)
        bot, start = reference_bot(0.5, seed), time.perf_counter()
        root = bot.mcts_search(GAME.new_initial_state())
        theirs.append(root.explore_count / (time.perf_counter() - start))
    ours, theirs = median(ours), median(theirs)
    print(f"Simulations a second: {ours:,.0f}, OpenSpiel {theirs:,.0f}, ratio {ours / theirs:.1f}", flush=True)


if __name__ == "__main__":
    os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    engine = Engine(sys.argv[1])
    speed(engine)
    match(f"Against OpenSpiel at {SECONDS_A_MOVE} s a move", engine.player(SECONDS_A_MOVE), reference_player, 100)

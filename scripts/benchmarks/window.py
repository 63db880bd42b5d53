"""Measures the window from outside, in turns with GNOME Four-in-a-row.

usage: window.py PROGRAM [MEASURE ...]
"""

import json
import os
import re
import subprocess
import sys
import time
from collections import defaultdict
from contextlib import contextmanager
from itertools import islice, pairwise
from pathlib import Path
from random import Random
from statistics import median, quantiles
from time import perf_counter
from urllib.request import urlopen

from desktop import cpu_percent, resident_megabytes, virtual_desktop

ROUNDS = 15
IDLE_SECONDS = 10
FIFTY_MOVES = Path(__file__).with_name("fifty-moves.txt").read_text().strip()
SIXTY_MOVES = Path(__file__).with_name("sixty-moves.txt").read_text().strip()


class TicTacToe:
    command = [os.path.abspath(sys.argv[1])]
    click_at = (260, 350)
    watched = (200, 350, 120, 1)
    buttons = [(100, 660), (206, 660), (314, 660), (420, 660), (380, 93), (140, 93)]

    @staticmethod
    def is_drawn(desktop):
        """The background, the edge of a cell and the face on the first card."""
        return desktop.brightness(5, 5) > 200 and desktop.brightness(50, 350) < 200 and desktop.brightness(72, 93) < 200


class FourInARow:
    command = ["/usr/games/four-in-a-row"]
    click_at = (120, 400)
    watched = (120, 70, 1, 510)

    @staticmethod
    def is_drawn(desktop):
        """The margin, and the disc that waits above the board."""
        return desktop.brightness(40, 300) > 200 and desktop.pixels(342, 80, 1, 1)[2] > 150 > desktop.brightness(342, 80)


def one_round(desktop, game, with_idling):
    start = perf_counter()
    with desktop.running(game.command) as process:
        yield "Launch to a drawn board, ms", (desktop.wait_until(lambda: game.is_drawn(desktop)) - start) * 1000
        desktop.focus(True)
        desktop.point_at(*game.click_at)
        desktop.rest(0.5)

        before, start = desktop.pixels(*game.watched), perf_counter()
        desktop.click()
        yield "Click to changed pixels, ms", (desktop.wait_until(lambda: desktop.pixels(*game.watched) != before) - start) * 1000
        desktop.rest(1)
        yield "Resident memory, MB", resident_megabytes(process)

        if with_idling:
            yield "Idle CPU with focus, %", cpu_percent(process, IDLE_SECONDS)
            desktop.focus(False)
            desktop.rest(1)
            yield "Idle CPU without focus, %", cpu_percent(process, IDLE_SECONDS)


def compare(desktop):
    results = defaultdict(lambda: defaultdict(list))
    for game in (TicTacToe, FourInARow):
        print(f"{game.__name__}, first launch, not counted: {dict(one_round(desktop, game, False))['Launch to a drawn board, ms']:.0f} ms")
    for round_ in range(ROUNDS):
        for game in (TicTacToe, FourInARow):
            for measure, value in one_round(desktop, game, with_idling=round_ == 0):
                results[measure][game].append(value)
    print(f"{'Median':30}{'Tic-Tac-Toe':>12}{'Four-in-a-row':>15}{'Ratio':>7}")
    for measure, values in results.items():
        ours, theirs = median(values[TicTacToe]), median(values[FourInARow])
        print(f"{measure:30}{ours:12.1f}{theirs:15.1f}" + (f"{ours / theirs:7.2f}" if theirs else ""), flush=True)


@contextmanager
def playing(desktop, options, save=None):
    with desktop.running(TicTacToe.command + options, save) as process:
        desktop.wait_until(lambda: desktop.brightness(5, 5) > 200)
        desktop.focus(True)
        desktop.rest(0.5)
        yield process


def report_frames(name, bursts):
    """Nothing holds Xvfb to a refresh rate, so the gap between two frames is the later one's cost."""
    gaps = [(later - earlier) * 1000 for moments in bursts for earlier, later in pairwise(moments)]
    print(
        f"Frames while {name}: median {median(gaps):.1f} ms, 99th percentile {quantiles(gaps, n=100)[-1]:.1f} ms,"
        f" slowest {max(gaps):.1f} ms, of {len(gaps)}",
        flush=True,
    )


def animating(desktop):
    with playing(desktop, []):
        bursts = []
        for key in "1234476985r" * 3:
            desktop.type(key)
            bursts.append(list(desktop.frames(0.25)))
        report_frames("animating", bursts)


def thinking(desktop):
    with playing(desktop, ["--variant", "ultimate", "--opponent", "hard", "--seed", "1"]):
        bursts, replies = [], []
        for _ in range(5):
            start = perf_counter()
            desktop.type("55")
            desktop.wait_until(lambda: desktop.window().get_wm_name().startswith("O"))
            replies.append(desktop.wait_until(lambda: desktop.window().get_wm_name().startswith("X")) - start)
            desktop.type("r")
            desktop.rest()

            # A still picture is not drawn again, so the pointer keeps lighting another button.
            desktop.type("55")
            with desktop.pointer_moving(TicTacToe.buttons):
                bursts.append(list(islice(desktop.frames(0.25), 80)))
            desktop.type("r")
            desktop.rest()
        report_frames("thinking", bursts)
        print(f"Hard's first Ultimate reply in the window: median {median(replies):.2f} s", flush=True)


def reviewing(desktop):
    for variant, moves in (("ultimate", FIFTY_MOVES), ("15x15", SIXTY_MOVES)):
        with playing(desktop, ["--variant", variant, "--moves", moves]):
            for button in ((420, 660), (158, 420)):  # Menu, then Review this game
                desktop.point_at(*button)
                desktop.rest(0.5)
                start = perf_counter()
                desktop.click()
            seconds = max(desktop.frames(2)) - start
            save = max(Path(desktop.home).glob("*/tic-tac-toe/save.json"), key=os.path.getmtime)
            if not json.loads(save.read_text()).get("reviewed"):
                sys.exit("The clicks opened no review. Has its button moved?")
            print(f"Judging {len(moves.split())} moves of {variant} in the window: {seconds:.1f} s", flush=True)


def full_save(desktop):
    """The time from a key to its mark, beside the same with nothing saved."""
    seats = {"opponent": "human", "own_mark": "x", "alternates": False}
    game = {"variant": "ultimate", "moves": FIFTY_MOVES, "seats": seats, "purpose": "played"}
    save = {"version": 2, "origin": "1", "revision": 1, "theme": "light", "motion": "full", "sound": False}
    save |= {"names": ["", ""], "has_chosen": True, "boards": [], "older": []}
    for count in (0, 1000):
        games = [{**game, "id": f"{number:x}"} for number in range(count)]
        with playing(desktop, [], json.dumps({**save, "games": games})):
            times = []
            for _ in range(ROUNDS):
                before, start = desktop.pixels(*TicTacToe.watched), perf_counter()
                desktop.type("5")
                times.append(desktop.wait_until(lambda: desktop.pixels(*TicTacToe.watched) != before) - start)
                desktop.type("r")
                desktop.rest()
        print(f"A move with {count} games of 50 moves saved: median {median(times) * 1000:.1f} ms", flush=True)


def long_sitting(desktop):
    with playing(desktop, []) as process:
        for games in range(50, 1001, 50):
            desktop.type("14253r" * 50)
            desktop.rest()
            if games in (50, 500, 1000):
                print(f"Resident memory after {games} games: {resident_megabytes(process):.1f} MB", flush=True)


def resizing(desktop):
    """Three hundred sizes, as if a corner were dragged about, and then the first one again."""
    with playing(desktop, []) as process:
        desktop.type("5")
        desktop.rest(1)
        before, window, sizes = resident_megabytes(process), desktop.window(), Random(1)
        for _ in range(300):
            window.configure(width=sizes.randint(320, 1280), height=sizes.randint(400, 800))
            desktop.rest(0.03)
        window.configure(width=520, height=700)
        desktop.rest(3)
        print(f"Resident memory: {before:.1f} MB before resizing, {resident_megabytes(process):.1f} MB after", flush=True)


def click_on_fifteen(desktop):
    """In the middle of a long game, where a move has the most to work out."""
    times = []
    for _ in range(ROUNDS):
        with playing(desktop, ["--variant", "15x15", "--moves", SIXTY_MOVES]):
            desktop.point_at(85, 153)
            desktop.rest(0.5)
            before, start = desktop.pixels(72, 153, 26, 1), perf_counter()
            desktop.click()
            times.append(desktop.wait_until(lambda: desktop.pixels(72, 153, 26, 1) != before) - start)
    print(f"Click to changed pixels on 15x15, after 60 moves: median {median(times) * 1000:.1f} ms", flush=True)


def live_games(desktop):
    """Twenty invitations that wait for a friend, on the server that lies beside the program."""
    program = Path(TicTacToe.command[0]).with_name("tic-tac-toe-server")
    command = [program, "--listen", "127.0.0.1:0", "--metrics", "--data", Path(desktop.home, "rooms")]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            url, save = server.stdout.readline().split()[-1], None
            for _ in range(20):
                with desktop.running(TicTacToe.command + ["--invite", "--server", url], save):
                    time.sleep(1.5)
                    save = next(Path(desktop.home).glob("*/tic-tac-toe/save.json")).read_text()
            with playing(desktop, ["--variant", "classic"], save) as process:
                time.sleep(3)
                used = cpu_percent(process, 6 * IDLE_SECONDS)
                connected = re.search(r"^\w+_connections (\d+)", urlopen(url + "metrics").read().decode(), re.M)[1]
                print(f"Idle CPU over a minute, with {connected} live games connected: {used:.2f}%", flush=True)
        finally:
            server.terminate()


MEASURES = [compare, click_on_fifteen, live_games, resizing, animating, thinking, reviewing, full_save, long_sitting]

if __name__ == "__main__":
    print(f"Binary: {os.path.getsize(TicTacToe.command[0]) / 1e6:.1f} MB")
    with virtual_desktop() as desktop:
        for measure in MEASURES:
            if measure.__name__ in sys.argv[2:] or len(sys.argv) == 2:
                measure(desktop)

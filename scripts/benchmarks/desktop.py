"""Starts programs on a virtual display and watches them from outside."""

import os
import re
import select
import subprocess
import tempfile
import threading
import time
from contextlib import contextmanager
from itertools import cycle
from pathlib import Path
from time import perf_counter

from Xlib import X, XK, display
from Xlib.ext import damage, xtest

PATIENCE = 30


class Desktop:
    def __init__(self, name, home):
        self.display = display.Display(name)
        self.root = self.display.screen().root
        self.home = home
        # No session bus, as in a bare container: GTK would wait for one.
        self.environment = {"DISPLAY": name, "HOME": home, "XDG_RUNTIME_DIR": home, "DBUS_SESSION_BUS_ADDRESS": "disabled:"}
        self.display.damage_query_version()
        self.root.damage_create(damage.DamageReportRawRectangles)

    @contextmanager
    def running(self, command, save=None):
        """A first launch, unless there is a save, but for the shader cache in the home folder, which a player would have too."""
        self.point_at(1270, 790)
        with tempfile.TemporaryDirectory(dir=self.home) as data:
            if save:
                Path(data, "tic-tac-toe").mkdir()
                Path(data, "tic-tac-toe/save.json").write_text(save)
            process = subprocess.Popen(command, env={**self.environment, "XDG_DATA_HOME": data}, stderr=subprocess.DEVNULL)
            try:
                yield process
            finally:
                process.kill()
                process.wait()
                self.rest()

    def frames(self, until_quiet_for):
        """Yields the time of each change to the screen, until there has been none for a while."""
        self.display.flush()
        while self.display.pending_events() or select.select([self.display], [], [], until_quiet_for)[0]:
            if self.display.pending_events():
                while self.display.pending_events():
                    self.display.next_event()
                yield perf_counter()

    def rest(self, seconds=0.3):
        for _ in self.frames(seconds):
            pass

    def wait_until(self, is_so):
        """Looks after each change to the screen, and gives the time of the one that made it so."""
        for moment in self.frames(PATIENCE):
            if is_so():
                return moment
        raise TimeoutError("the screen never showed what was expected")

    def pixels(self, x, y, width, height):
        return self.root.get_image(x, y, width, height, X.ZPixmap, 0xFFFFFF).data

    def brightness(self, x, y):
        return sum(self.pixels(x, y, 1, 1)[:3]) / 3

    def point_at(self, x, y):
        xtest.fake_input(self.display, X.MotionNotify, x=x, y=y)
        self.display.sync()

    @contextmanager
    def pointer_moving(self, points):
        """Takes the pointer round the points, as a mouse that reports 250 times a second would."""
        connection, done = display.Display(self.environment["DISPLAY"]), threading.Event()

        def move():
            for x, y in cycle(points):
                xtest.fake_input(connection, X.MotionNotify, x=x, y=y)
                connection.flush()
                if done.wait(0.004):
                    return

        mover = threading.Thread(target=move)
        mover.start()
        try:
            yield
        finally:
            done.set()
            mover.join()
            connection.close()

    def click(self):
        for event in (X.ButtonPress, X.ButtonRelease):
            xtest.fake_input(self.display, event, 1)
        self.display.flush()

    def type(self, keys):
        for key in keys:
            for event in (X.KeyPress, X.KeyRelease):
                xtest.fake_input(self.display, event, self.display.keysym_to_keycode(XK.string_to_keysym(key)))
        self.display.flush()

    def window(self):
        windows = [window for window in self.root.query_tree().children if window.get_attributes().map_state == X.IsViewable]
        return max(windows, key=lambda window: window.get_geometry().width)

    def focus(self, is_focused):
        self.display.set_input_focus(self.window() if is_focused else X.NONE, X.RevertToNone, X.CurrentTime)
        self.display.sync()


@contextmanager
def virtual_desktop():
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x800x24", "-nolisten", "tcp", "-noreset", "-nocursor"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            with tempfile.TemporaryDirectory() as home:
                yield Desktop(f":{server.stdout.readline().strip()}", home)
        finally:
            server.terminate()


def resident_megabytes(process):
    return int(re.search(r"VmRSS:\s+(\d+)", Path(f"/proc/{process.pid}/status").read_text())[1]) * 1024 / 1e6


def cpu_percent(process, seconds):
    def used():
        fields = Path(f"/proc/{process.pid}/stat").read_text().rsplit(")", 1)[1].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    before = used()
    time.sleep(seconds)
    return (used() - before) / seconds * 100

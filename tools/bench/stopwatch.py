"""Times an input until the screen shows it."""

import ctypes
import time
from collections.abc import Callable

from desktop import Desktop, wait_for

PAUSE_SECONDS = 0.3
POLL_SECONDS = 0.0002
LEFT_BUTTON = 1
ENTER_KEYSYM = 0xFF0D


class Stopwatch:
    """Sends input through XTEST itself: starting xdotool would take longer than what is timed."""

    def __init__(self, desktop: Desktop) -> None:
        """Connect to the desktop."""
        self.xlib, self.xtest = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXtst.so.6")
        self.xlib.XOpenDisplay.restype = ctypes.c_void_p
        self.link = ctypes.c_void_p(self.xlib.XOpenDisplay(desktop.environment["DISPLAY"].encode()))
        desktop.callback(self.xlib.XCloseDisplay, self.link)

    def time_press(self, send: Callable[..., int], code: int, look: Callable[[], bytes]) -> float:
        """Press and release, and return the milliseconds until `look` sees something else."""
        time.sleep(PAUSE_SECONDS)
        before = look()
        started = time.perf_counter()
        for is_down in (True, False):
            send(self.link, code, is_down, ctypes.c_ulong(0))
        self.xlib.XFlush(self.link)
        wait_for(lambda: look() != before, "the input to show", POLL_SECONDS)
        return (time.perf_counter() - started) * 1000

    def time_click(self, look: Callable[[], bytes]) -> float:
        """Time a click where the pointer is."""
        return self.time_press(self.xtest.XTestFakeButtonEvent, LEFT_BUTTON, look)

    def time_enter(self, look: Callable[[], bytes]) -> float:
        """Time a press of Enter."""
        self.xlib.XKeysymToKeycode.restype = ctypes.c_ubyte
        code = self.xlib.XKeysymToKeycode(self.link, ctypes.c_ulong(ENTER_KEYSYM))
        return self.time_press(self.xtest.XTestFakeKeyEvent, code, look)

"""An AT-SPI client that simulates a screen reader. Run by the system Python, for PyGObject.

For each input line, prints the app's visible objects and the received announcements as JSON.
"""

import json
import sys

import gi

gi.require_version("Atspi", "2.0")
from gi.repository import Atspi, GLib  # noqa: E402

announcements = []


def record_announcement(event):
    text = event.any_data if isinstance(event.any_data, str) else event.source.get_name()
    announcements.append([event.type, text])


def iter_visible_objects(node):
    node.clear_cache()
    states = node.get_state_set()
    if states.contains(Atspi.StateType.SHOWING):
        yield {
            "role": node.get_role_name(),
            "name": node.get_name(),
            "focusable": states.contains(Atspi.StateType.FOCUSABLE),
            "focused": states.contains(Atspi.StateType.FOCUSED),
            "checked": states.contains(Atspi.StateType.CHECKED),
        }
    for index in range(node.get_child_count()):
        if child := node.get_child_at_index(index):
            yield from iter_visible_objects(child)


def print_snapshot(*_):
    if not sys.stdin.readline():
        Atspi.event_quit()
        return False
    try:
        visible_objects = list(iter_visible_objects(Atspi.get_desktop(0)))
    except GLib.Error:  # the accessibility tree changed during the traversal
        visible_objects = []
    print(json.dumps({"objects": visible_objects, "announcements": announcements}), flush=True)
    return True


listener = Atspi.EventListener.new(record_announcement)
for event_type in (
    "object:announcement",
    "object:property-change:accessible-name",
    "object:state-changed:focused",
):
    listener.register(event_type)
GLib.io_add_watch(0, GLib.PRIORITY_DEFAULT, GLib.IO_IN | GLib.IO_HUP, print_snapshot)
Atspi.event_main()

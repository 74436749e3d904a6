"""Talks to Parlour's referee for your bot. You need not change this file.

Once it is imported, print() goes to stderr, where the referee cannot take it for a command.
When the round is over, the function that you call next ends your program.
"""

import os
import re
import sys

_commands = sys.stdout
sys.stdout = sys.stderr
sys.stdin.reconfigure(encoding="utf-8")

_ROW = r"[#.GEXPBSALH]{5,7}$"

_variant = None
_goal = None
_gold = 0
_health = 3
_points = 0
_heap = None
_is_over = False


# The dungeon


def look():
    """The rows of tiles around you, from north to south. You are in the middle."""
    if _variant is None:
        return _begin()
    _say("LOOK")
    if _variant != "chase":
        _hear("LOOKREPLY")
    return _rows_from(_hear(_ROW))


def move(direction):
    """Steps "N", "E", "S" or "W". False if something is in the way."""
    return _act("MOVE " + _checked(direction))


def pickup():
    """Takes what is under you. False if there is nothing to take."""
    return _act("PICKUP")


def gold():
    """The gold that you have."""
    return _gold


def goal():
    """The gold that you need. In the chase, asking takes a turn the first time."""
    global _goal
    variant()
    if _goal is None:
        _say("HELLO")
        _goal = _number_in(_hear("GOLD"))
    return _goal


def leave():
    """Ends a chase: you win if you are on an exit with enough gold. Elsewhere it does nothing."""
    if variant() == "chase":
        _say("QUIT")
        _hear("WIN|LOSE")


def end_turn():
    """Lets your turn pass. Classic has no way to, so there it does nothing."""
    if variant() == "arena":
        _say("ENDTURN")
        _wait_for_turn()
    elif variant() == "chase":
        _say("GOLD")
        _hear("GOLD")


def variant():
    """Which dungeon this is: "classic", "arena" or "chase"."""
    if _variant is None:
        _begin()
    return _variant


# The arena


def attack(direction):
    """Strikes at the player beside you. True for a hit."""
    _need_arena("attack")
    return _act("ATTACK " + _checked(direction))


def gift(direction):
    """Gives one gold to the player beside you. False if you cannot."""
    _need_arena("gift")
    return _act("GIFT " + _checked(direction))


def health():
    """Your hit points."""
    _need_arena("health")
    return _health


def points():
    """The action points that are left in your turn."""
    _need_arena("points")
    return _points


# Sticks and Pebbles


def remaining():
    """How many are in the heap."""
    return int(_my_turn()[1])


def most():
    """The most that you may take now."""
    return int(_my_turn()[2])


def last_wins():
    """True in Pebbles, where taking the last one wins. False in Sticks, where it loses."""
    return _my_turn()[3] == "pebbles"


def take(count):
    """Takes that many from the heap."""
    global _heap
    if type(count) is not int or not 1 <= count <= most():
        raise ValueError(f"You cannot take {count!r}. Take a whole number from 1 to {most()}.")
    _say(count)
    _heap = None


# The protocol


def _begin():
    """Each variant answers a first look in its own way, which tells them apart."""
    global _variant, _goal
    _say("LOOK")
    line = _hear("LOOKREPLY|GOLD|TURN |" + _ROW)
    if line.startswith("TURN "):
        raise RuntimeError("This game is a heap, not a dungeon. Play it with take().")
    if line.startswith("GOLD"):
        _variant, _goal = "arena", _number_in(line)
        _wait_for_turn()
        return look()
    _variant = "classic" if line == "LOOKREPLY" else "chase"
    return _rows_from(_hear(_ROW) if _variant == "classic" else line)


def _rows_from(first):
    return [first] + [_hear(_ROW) for _ in first[1:]]


def _act(command):
    global _gold
    variant()
    _say(command)
    reply = _hear("SUCCESS|FAIL")
    has_worked = reply.upper().startswith("SUCCESS")
    if _variant == "arena":
        _wait_for_turn()
    elif command == "PICKUP" and has_worked:
        _gold = _number_in(reply)
    return has_worked


def _wait_for_turn():
    global _points
    while True:
        _say("APGET")
        _points = _number_in(_hear("AP "))
        if _points > 0:
            return
        _hear("STARTTURN")


def _my_turn():
    global _heap
    if _heap is None:
        line = "" if _variant else _hear("TURN |GOLD")
        if not line.startswith("TURN"):
            raise RuntimeError("This game is a dungeon, not a heap. Play it with look() and move().")
        _heap = line.split()
    return _heap


def _checked(direction):
    if str(direction).upper() not in ("N", "E", "S", "W"):
        raise ValueError(f'{direction!r} is not a direction. Use "N", "E", "S" or "W".')
    return direction.upper()


def _need_arena(name):
    if variant() != "arena":
        raise RuntimeError(f"{name}() is only for the arena. Play with --variant arena.")


def _say(command):
    print(command, file=_commands, flush=True)


def _hear(wanted):
    """The next line that starts like the pattern. The arena's notices are noted on the way."""
    global _gold, _goal, _health
    while True:
        line = (sys.stdin.readline() or "LOSE").strip()
        if line in ("WIN", "LOSE"):
            _end()
        if re.match(wanted, line, re.IGNORECASE):
            return line
        if line.startswith("TREASUREMOD"):
            _gold += _number_in(line)
        elif line.startswith("HITMOD"):
            _health += _number_in(line)
        elif line.startswith("GOLD"):
            _goal = _number_in(line)


def _end():
    global _is_over
    if _is_over:  # An "except:" caught the first try. Nothing catches this one.
        os._exit(0)
    _is_over = True
    sys.exit()


def _number_in(line):
    return int(line.split()[-1])

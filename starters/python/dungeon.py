"""A bot for the dungeon. It plays classic, the arena and the chase. Make it cleverer!"""

from parlour import end_turn, goal, gold, leave, look, move, pickup

# How a step changes x and y.
STEPS = {"N": (0, -1), "E": (1, 0), "S": (0, 1), "W": (-1, 0)}

x, y = 0, 0  # Where the bot is, counted from its start
visits = {}  # How often it has stepped on each place


def tile_beside(rows, direction):
    dx, dy = STEPS[direction]
    middle = len(rows) // 2
    return rows[middle + dy][middle + dx]


def score(rows, direction):
    """How good a step looks. The highest score is taken."""
    tile = tile_beside(rows, direction)
    if tile == "#":  # A wall
        return -2000000
    if tile == "P" or tile == "B":  # Another player
        return -1000000
    if tile == "G" or (tile == "E" and gold() >= goal()):
        return 1
    dx, dy = STEPS[direction]
    return -visits.get((x + dx, y + dy), 0)


while True:  # The program ends by itself when the round does.
    rows = look()
    best = "N"
    for direction in STEPS:
        if score(rows, direction) > score(rows, best):
            best = direction

    if move(best):
        dx, dy = STEPS[best]
        x, y = x + dx, y + dy
        visits[x, y] = visits.get((x, y), 0) + 1
        tile = tile_beside(rows, best)
        if tile == "G" and pickup():
            print("Gold:", gold())
        if tile == "E" and gold() >= goal():
            leave()
    else:
        end_turn()

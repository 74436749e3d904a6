from random import choice
from parlour import goal, gold, look, move, pickup

STEPS = {"N": (0, -1), "E": (1, 0), "S": (0, 1), "W": (-1, 0)}
here = (0, 0)  # A place is (x, y), counted from you.
tiles = {}  # What is at each place in sight


def find_routes():
    """The shortest route to each place, such as "SEEN"."""
    routes = {here: ""}
    queue = [here]
    for place in queue:  # The queue may grow as this goes on.
        for way in STEPS:
            neighbour = beside(place, way)
            # If the neighbour is open and has no route yet,
            # give it one, and add it to the queue.
    return routes


def beside(place, way):
    """The place that is one step from this one."""
    x, y = place
    dx, dy = STEPS[way]
    return (x + dx, y + dy)


def is_open(place):
    return place in tiles and tiles[place] != "#"


def route_to(wanted, routes):
    """The route to the nearest such tile, or "" if there is none."""
    for place in routes:
        if tiles[place] == wanted:
            return routes[place]
    return ""


while True:
    rows = look()
    for row in range(5):
        for column in range(5):
            tiles[(column - 2, row - 2)] = rows[row][column]

    wanted = "G" if gold() < goal() else "E"
    route = route_to(wanted, find_routes())
    if wanted == "G" and tiles[here] == "G":
        pickup()
    elif route:
        move(route[0])
    else:
        move(choice([way for way in STEPS if is_open(beside(here, way))]))

from itertools import permutations
from parlour import goal, gold, look, move, pickup

STEPS = {"N": (0, -1), "E": (1, 0), "S": (0, 1), "W": (-1, 0)}
here = (0, 0)  # Where you are, counted from your start
tiles = {}  # What is at each place that you have seen


def best_order(coins, way_out):
    """The order in which to fetch the coins."""
    best = coins  # They come nearest first.
    for order in permutations(coins):
        pass  # Keep this order if it is shorter than the best.
    return best


def length_of(trip):
    """The steps from the first of these places to the last."""
    steps = 0
    for index in range(1, len(trip)):
        x, y = trip[index - 1]
        next_x, next_y = trip[index]
        steps += abs(next_x - x) + abs(next_y - y)
    return steps


def remember(rows):
    x, y = here
    for row in range(5):
        for column in range(5):
            if rows[row][column] != "X":
                tiles[(x + column - 2, y + row - 2)] = rows[row][column]


def beside(place, way):
    """The place that is one step from this one."""
    x, y = place
    dx, dy = STEPS[way]
    return (x + dx, y + dy)


def is_open(place):
    return place in tiles and tiles[place] != "#"


def find_routes():
    """The shortest route to each place, the nearest first."""
    routes = {here: ""}
    queue = [here]
    for place in queue:
        for way in STEPS:
            neighbour = beside(place, way)
            if is_open(neighbour) and neighbour not in routes:
                routes[neighbour] = routes[place] + way
                queue.append(neighbour)
    return routes


def route_to_unseen(routes):
    """The route to the nearest edge of what you have seen."""
    for place in routes:
        for way in STEPS:
            if beside(place, way) not in tiles:
                return routes[place]
    return ""


def choose_route():
    routes = find_routes()
    coins = [place for place in routes if tiles[place] == "G"]
    exits = [place for place in routes if tiles[place] == "E"]
    # Five coins have 120 orders, but ten have over three million.
    coins = coins[:min(5, goal() - gold())]
    if coins and exits:
        return routes[best_order(coins, exits[0])[0]]
    if coins:
        return routes[coins[0]]
    if exits and gold() >= goal():
        return routes[exits[0]]
    return route_to_unseen(routes)[:1]


remember(look())
while True:
    for way in choose_route():
        if move(way):
            here = beside(here, way)
        remember(look())
    if tiles[here] == "G" and gold() < goal():
        pickup()
    remember(look())

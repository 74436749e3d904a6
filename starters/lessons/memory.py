from parlour import goal, gold, look, move, pickup

STEPS = {"N": (0, -1), "E": (1, 0), "S": (0, 1), "W": (-1, 0)}
here = (0, 0)  # Where you are, counted from your start
tiles = {}  # What is at each place that you have seen


def remember(rows):
    x, y = here
    for row in range(5):
        for column in range(5):
            tile = rows[row][column]
            # This writes as if you were always at (0, 0).
            place = (column - 2, row - 2)
            if tile != "X":  # An X is out of sight.
                tiles[place] = tile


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


def route_to(wanted, routes):
    """The route to the nearest such tile, or "" if there is none."""
    for place in routes:
        if tiles[place] == wanted:
            return routes[place]
    return ""


def route_to_unseen(routes):
    """The route to the nearest edge of what you have seen."""
    for place in routes:
        for way in STEPS:
            if beside(place, way) not in tiles:
                return routes[place]
    return ""


while True:
    remember(look())
    wanted = "G" if gold() < goal() else "E"
    if wanted == "G" and tiles[here] == "G":
        pickup()
    else:
        routes = find_routes()
        route = route_to(wanted, routes) or route_to_unseen(routes)
        way = route[0] if route else "N"
        if move(way):
            pass  # You have moved, so change here.

from random import choice
from parlour import goal, gold, look, move, pickup


def choose_way(rows, wanted):
    for row in range(5):
        for column in range(5):
            if rows[row][column] == wanted:
                if row < 2:
                    return "N"
                # What about the other ways?
    return any_way(rows)


def any_way(rows):
    """A way with no wall, by chance."""
    tiles = {"N": rows[1][2], "E": rows[2][3],
             "S": rows[3][2], "W": rows[2][1]}
    return choice([way for way in tiles if tiles[way] != "#"])


while True:
    rows = look()
    if rows[2][2] == "G" and gold() < goal():
        pickup()
    else:
        # Once you have enough gold, want the exit.
        wanted = "G"
        move(choose_way(rows, wanted))

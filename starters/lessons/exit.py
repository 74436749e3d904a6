from random import choice
from parlour import look, move, pickup

while True:
    rows = look()
    if rows[2][2] == "G":
        pickup()

    ways = []
    if rows[1][2] != "#":
        ways.append("N")
    if rows[2][3] != "#":
        ways.append("E")
    if rows[3][2] != "#":
        ways.append("S")
    if rows[2][1] != "#":
        ways.append("W")

    # This always takes the first way in the list.
    move(ways[0])

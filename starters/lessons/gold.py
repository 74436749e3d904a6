from parlour import look, move, pickup

while True:
    rows = look()
    # If you stand on gold, pick it up.

    if rows[1][2] != "#":
        move("N")
    elif rows[2][3] != "#":
        move("E")
    elif rows[3][2] != "#":
        move("S")
    else:
        move("W")

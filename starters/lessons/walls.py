from parlour import look, move

while True:
    rows = look()
    if rows[1][2] != "#":
        move("N")
    else:
        # This goes east without looking there first.
        move("E")

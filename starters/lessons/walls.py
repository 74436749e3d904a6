from parlour import look, move

while True:
    rows = look()
    if rows[1][2] != "#":
        move("N")
    else:
        # This does not look east first.
        move("E")

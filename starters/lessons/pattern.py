from parlour import last_wins, most, remaining, take

while True:
    to_leave = 0 if last_wins() else 1
    # This is the winning take, but only near the end.
    spare = remaining() - to_leave
    if 1 <= spare <= most():
        take(spare)
    else:
        take(1)

from parlour import last_wins, most, remaining, take

while True:
    count = 1
    # If one take would win, change count to it.

    take(count)

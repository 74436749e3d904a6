from parlour import last_wins, most, remaining, take

while True:
    count = 1
    # If one take would win the round, make count that many.

    take(count)

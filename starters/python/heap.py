"""A bot for Sticks and Pebbles."""

from parlour import last_wins, most, remaining, take

while True:  # The program ends by itself when the round does.
    # Whatever the other player takes, we can bring the pair's total to most() + 1.
    to_leave = 0 if last_wins() else 1
    spare = (remaining() - to_leave) % (most() + 1)
    if spare > 0:
        take(spare)
    else:
        print("No winning move from", remaining())
        take(1)

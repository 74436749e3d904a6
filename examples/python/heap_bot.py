"""parlour play sticks --exec "python3 heap_bot.py" """
import sys

for line in sys.stdin:
    if line.startswith("TURN"):
        _, remaining, most, game = line.split()
        to_leave = 1 if game == "sticks" else 0
        print((int(remaining) - to_leave) % (int(most) + 1) or 1, flush=True)

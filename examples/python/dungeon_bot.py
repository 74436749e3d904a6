"""parlour play dungeon --exec "python3 dungeon_bot.py" """
import sys
from collections import Counter

STEPS = {"N": (0, -1), "E": (1, 0), "S": (0, 1), "W": (-1, 0)}


def ask(command):
    print(command, flush=True)  # Without the flush, the referee would never see it.
    reply = sys.stdin.readline().strip()
    if reply in ("WIN", "LOSE", ""):
        sys.exit()
    return reply


x, y, visits = 0, 0, Counter()
while True:
    ask("LOOK")
    look = [sys.stdin.readline().strip() for _ in range(5)]
    if look[2][2] == "G":
        ask("PICKUP")
    # Always stepping to the least visited neighbour gets everywhere in the end.
    visits[x, y] += 1
    ways = {way: (x + dx, y + dy) for way, (dx, dy) in STEPS.items() if look[2 + dy][2 + dx] != "#"}
    way = min(ways, key=lambda way: visits[ways[way]])
    ask("MOVE " + way)
    x, y = ways[way]

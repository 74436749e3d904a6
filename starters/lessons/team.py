from parlour import last_wins, most, remaining, take


class Thinker:
    def choose(self, left, limit, is_pebbles):
        to_leave = 0 if is_pebbles else 1
        spare = (left - to_leave) % (limit + 1)
        return spare if spare > 0 else 1


# Write the class Greedy here.

team = [Thinker()]

# This game needs no change, whoever plays.
while True:
    for player in team:
        count = player.choose(remaining(), most(), last_wins())
        take(count)

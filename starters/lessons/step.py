from parlour import move

print("Hello, dungeon!")

# Take a step on the next line.

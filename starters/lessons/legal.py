from parlour import most, remaining, take

print("The heap has", remaining())
print("I may take up to", most())

# Take some, and go on until the round is over.

# whisper this in a golf voice
import random

HOLES = {1: ("Tea Olive", 445, 4), 2: ("Pink Dogwood", 575, 5), 3: ("Flowering Peach", 350, 4),
         4: ("Crab Apple", 240, 3), 5: ("Magnolia", 495, 4), 6: ("Juniper", 180, 3)}
FACE = "⚀⚁⚂⚃⚄⚅"

def swings(hole):
    while True:
        n = random.randrange(216)
        dice = [n // 36 + 1, n // 6 % 6 + 1, n % 6 + 1]
        same = dice.count(hole)
        worth = 21 if same == 3 else 5 if dice.count(dice[0]) == 3 else same
        yield dice, worth
        if worth < 1:
            return

print("Hello, friends. A tradition unlike any other: the 86th Bunco Masters.")
golfer = input("Now on the tee, name please: ") or "Tiger"
print("Honours by coin toss:", random.choice(["heads", "tails"]) + ". Play away,", golfer + ".")
purse = 0
recap = []
for hole, (flower, length, par) in HOLES.items():
    print(f"\nRound {hole}: {flower}, {length} yards, par {par}")
    for k, (dice, worth) in enumerate(swings(hole), start=1):
        purse += worth
        shown = " ".join(f"{FACE[d - 1]} {d}" for d in dice)
        print(f"shh... the {random.randint(3, 9)} iron, wind {random.randint(2, 14)} mph")
        tag = {21: " An ace! Bunco!", 5: " An eagle! Mini-Bunco!", 0: " In the water."}.get(worth, " Polite applause.")
        print(f"Roll {k}: {shown} earns {worth}, for {purse} overall.{tag}")
    recap.append(f"{flower}: {k} strokes, {purse} at the flag")
print("\nIn Butler Cabin we look back:")
print("\n".join(recap))
print(f"A size 42 green jacket and {purse} points for {golfer}.")

# Bunco, as we play it at the church hall (except alone).
# I keep the score card in memory and print it all at the end.
from random import randint

class Card:
    def __init__(self):
        self.lines = []
        self.opening = 0
    def enter(self, rnd, dice, pts):
        self.lines.append("Round %d: threw %d, %d and %d. Previous %3d + scored %2d = new total %3d"
                          % (rnd, dice[0], dice[1], dice[2], self.opening, pts, self.opening + pts))
        self.opening = self.opening + pts

def turn(card, rnd):
    dice = sorted([randint(1, 6), randint(1, 6), randint(1, 6)])
    pts = 0
    for d in dice:
        if d == rnd:
            pts = pts + 1
    if dice[0] == dice[2]:
        if pts == 0:
            pts = 5
        else:
            pts = 21
    card.enter(rnd, dice, pts)
    if pts > 0:
        turn(card, rnd)
    else:
        card.lines.append("    (ring the bell)")

ok = "n"
while ok != "y":
    who = input("Whose name shall go on the card? ")
    ok = input("I have '" + who + "'. Is that right? (y/n) ").lower()[:1]

c = Card()
turn(c, 1)
turn(c, 2)
turn(c, 3)
turn(c, 4)
turn(c, 5)
turn(c, 6)
print("SCORE CARD OF", who.upper())
print("\n".join(c.lines))
print("Grand total:", c.opening)

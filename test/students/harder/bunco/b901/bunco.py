from random import choices
from itertools import count
from collections import Counter

def score(hand, target):
    match Counter(hand).most_common(1)[0]:
        case (face, 3) if face == target: return 21, "BUNCO! "
        case (_, 3): return 5, "Mini-bunco! "
        case (face, n) if face == target: return n, ""
        case _: return 0, ""

def throws(target):
    for n in count(1):
        hand = choices(range(1, 7), k=3)
        pts, shout = score(hand, target)
        yield n, hand, pts, shout
        if not pts: return

total = 0
for r in range(1, 7):
    for n, hand, pts, shout in throws(r):
        print(f"Round {r} roll {n}: {shout}{hand} -> {pts} pts, total {(total := total + pts)}")
    print("~" * 30)
print("final score", total)

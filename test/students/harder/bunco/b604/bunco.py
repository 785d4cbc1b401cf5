import random
from dataclasses import dataclass, field


@dataclass
class Entry:
    rnd: int
    dice: list
    points: int
    overall: int


@dataclass
class Game:
    overall: int = 0
    log: list = field(default_factory=list)

    def play_round(self, rnd):
        cup = [0, 0, 0]
        points = None
        while points != 0:
            for i in range(3):
                cup[i] = random.randint(1, 6)
            points = cup.count(rnd)
            if points == 3:
                points = 21
            elif len(set(cup)) == 1:
                points = 5
            self.overall += points
            self.log.append(Entry(rnd, cup, points, self.overall))

    def transcript(self):
        out = []
        for e in self.log:
            tag = {21: "Bunco! ", 5: "Mini-bunco! "}.get(e.points, "")
            out.append(f"Round {e.rnd}: {tag}Rolled {e.dice}, scored {e.points}. Total score is {e.overall}")
            if e.points == 0:
                out.append(f"Round {e.rnd} over.\n")
        out.append("Game Over")
        return "\n".join(out)


g = Game()
for r in range(1, 7):
    g.play_round(r)
print(g.transcript())

# Name: Siobhan Gallagher
# Purpose: plays single player Bunco and prints a score card
import random


class Player:
    def __init__(self):
        self.total = 0

    def add_matches(self, count):
        self.total += count
        return count

    def add_mini(self):
        self.total =+ 5
        return 5

    def add_bunco(self):
        self.total += 21
        return 21


def take_roll(player, number):
    dice = sorted(random.randrange(1, 7) for i in range(3))
    if dice[0] != dice[2]:
        return dice, player.add_matches(dice.count(number)), ""
    if dice[0] == number:
        return dice, player.add_bunco(), "Bunco"
    return dice, player.add_mini(), "Mini-Bunco"


def main():
    me = Player()
    rule = "+-------+------+-----------+--------+-------+"
    print(rule)
    print("| Round | Roll | Dice      | Points | Total |")
    print(rule)
    for number in range(1, 7):
        roll = 0
        while True:
            roll += 1
            dice, points, note = take_roll(me, number)
            print("| %5d | %4d | %s | %6d | %5d | %s" % (number, roll, dice, points, me.total, note))
            if points == 0:
                break
        print(rule)
    print("Game Over. Final score:", me.total)


main()

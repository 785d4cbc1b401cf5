# v3 - reprints the whole register after each play
import random
import turtle

register = []   # one gain per play, everything else is recalculated from it

def recalc():
    line, down, togo = 25, 1, 10
    rows = [("start", "", line, down, togo)]
    for kind, yds in register:
        line -= yds
        togo -= yds
        down += 1
        if togo <= 0:
            down, togo = 1, 10
        rows.append((kind, yds, line, down, togo))
    return rows

def show(rows):
    print("\nPLAY        YARDS   BALL ON   DOWN   TO GO")
    for r in rows:
        print(str(r[0]).ljust(11), str(r[1]).rjust(5), str(r[2]).rjust(9), str(r[3]).rjust(6), str(r[4]).rjust(7))

def draw(line):
    turtle.clear()
    for m in range(0, 30, 5):
        turtle.penup(); turtle.goto(125 - m * 10, 60); turtle.write(m)
        turtle.pendown(); turtle.goto(125 - m * 10, -60)
    turtle.penup(); turtle.goto(125 - line * 10, 0); turtle.dot(14, "brown")

clerk = input("Your initials for the register: ")
while True:
    rows = recalc()
    line, down = rows[-1][2], rows[-1][3]
    draw(max(line, 0))
    if line <= 0:
        print("Last play went", rows[-1][1], "yards. TOUCHDOWN, you win!")
        break
    if down > 4:
        print("Last play went", rows[-1][1], "yards. Not enough, you lose.")
        break
    show(rows)
    a = input("r=run  p=pass  q=quit : ").lower()
    if a == "r":
        register.append(("run", random.randint(0, 11) - 3))
    elif a == "p":
        if random.randint(1, 100) <= 50:
            register.append(("pass", random.randint(3, 15)))
        else:
            register.append(("incomplete", 0))
    elif a == "q":
        if input("Are you sure? (y/n) ").lower() == "y":
            break
    else:
        print("** REJECTED **")
print("Prepared by", clerk)

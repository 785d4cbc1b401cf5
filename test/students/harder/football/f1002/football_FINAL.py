import turtle
from random import randint, random

HELP = """College overtime!
 - score a touchdown to win
 - no first down in four tries and you lose
"""
wn = turtle.Screen()
wn.bgcolor("darkgreen")
pen = turtle.Turtle()
pen.hideturtle()
pen.color("white")
board = turtle.Turtle()
board.hideturtle()
board.penup()
board.goto(-150, 140)
pig = turtle.Turtle()
pig.penup()


def field():
    for n in (25, 20, 15, 10, 5, 0):
        pen.penup()
        pen.goto(-n * 10, -100)
        pen.write(str(n))
        pen.pendown()
        pen.goto(-n * 10, 100)


def say(msg):
    board.clear()
    board.write(msg, font=("Arial", 16, "bold"))


def main():
    print(HELP)
    field()
    pig.setx(-250)
    marker = -150
    d = 1
    oldyards = 25
    say("Down 1. 10 yards")
    while pig.xcor() < 0 and d < 5:
        c = ""
        while c not in ("r", "p"):
            c = input("Play (r/p)? ").strip().lower()
        # moved these up here after the 2nd feedback
        runyds = randint(-3, 8)
        passyds = randint(3, 15)
        luck = random()
        if c == "r":
            y = runyds
        elif luck < 0.5:
            y = passyds
        else:
            y = 0
        pig.setx(pig.xcor() + y * 10)
        print("dbg", runyds, passyds, round(luck, 2), pig.xcor(), marker)
        if pig.xcor() >= marker:
            d = 1
            marker = min(0, pig.xcor() + 100)
        else:
            d += 1
        if pig.xcor() < 0 and d < 5:
            say("Down %d. %d yards" % (d, round((marker - pig.xcor()) / 10)))
    if pig.xcor() >= 0:
        say("You won!")
    else:
        print("Stopped short. You lost.")


main()
wn.exitonclick()

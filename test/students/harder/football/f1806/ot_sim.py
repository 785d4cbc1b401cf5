import turtle
import random
import sys
import time

def say(s):
    for ch in s:
        sys.stdout.write(ch)
        sys.stdout.flush()
        time.sleep(0.004)
    print()

def lose():
    say("The defense holds. YOU LOSE.")
    say("You ran " + str(snaps) + " plays. There's always next season.")
    turtle.bye()
    sys.exit()

def win():
    say("TOUCHDOWN " + mascot.upper() + "! YOU WIN!")
    say("It only took " + str(snaps) + " plays.")
    turtle.bye()
    sys.exit()

turtle.bgcolor("olive drab")
chalk = turtle.Turtle()
chalk.pencolor("white")
chalk.speed(10)
for k in range(7):
    chalk.pu()
    chalk.setpos(-240 + 70 * k, -80)
    chalk.pd()
    chalk.setpos(-240 + 70 * k, 80)
    chalk.write(30 - 5 * k)
pig = turtle.Turtle()
pig.shape("turtle")
pig.pu()
pig.setpos(-170, 0)

mascot = input("Enter a team name: ")
say("Live from " + random.choice(["Eugene", "Ann Arbor", "Baton Rouge"]) + ", it's the " + mascot + "!")
say("Attendance tonight: " + str(random.randint(40000, 99000)))

dist = 25
togo = 10
dwn = 1
snaps = 0

while 1:
    if dwn == 1:
        say("1st and " + str(togo) + " at the " + str(dist))
    elif dwn == 2:
        say("2nd and " + str(togo) + " at the " + str(dist))
    elif dwn == 3:
        say("3rd and " + str(togo) + " at the " + str(dist))
    elif dwn == 4:
        say("4th and " + str(togo) + " at the " + str(dist) + " - last chance!")
    pick = input("p = pass, r = run: ")
    if pick == "p" or pick == "P":
        flip = random.randint(1, 2)
        if flip == 1:
            yds = random.randint(3, 15)
            say("Caught! Gain of " + str(yds))
        else:
            yds = 0
            say("Incomplete...")
    elif pick == "r" or pick == "R":
        yds = random.randint(-3, 8)
        if yds > 5:
            say("Big hole! Gain of " + str(yds))
        elif yds >= 0:
            say("Into the pile. Gain of " + str(yds))
        else:
            say("Ouch. Loss of " + str(0 - yds))
    else:
        say("what?")
        continue
    snaps = snaps + 1
    dist = dist - yds
    togo = togo - yds
    dwn = dwn + 1
    pig.forward(14 * yds)
    if dist <= 0:
        win()
    elif dwn > 4:
        lose()
    elif togo <= 0:
        say("Fresh set of downs!")
        dwn = 1
        togo = 10

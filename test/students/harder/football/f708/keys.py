import turtle
import random

wn = turtle.Screen()
wn.title("press r or p")
pen = turtle.Turtle(); pen.hideturtle(); pen.speed(0)
hud = turtle.Turtle(); hud.hideturtle(); hud.penup()
ball = turtle.Turtle(); ball.shape("circle"); ball.color("brown"); ball.penup()
stick = turtle.Turtle(); stick.color("orange"); stick.penup()

for yd in (30, 25, 20, 15, 10, 5, 0):
    pen.penup(); pen.goto(-8 * yd, -60); pen.write(yd)
    pen.pendown(); pen.goto(-8 * yd, 60)
ball.goto(-200, 0)
stick.goto(-120, 70)
costume = "first"
ORDER = "first second third fourth gameover".split()

def board(a, b):
    hud.clear()
    hud.goto(-240, 150); hud.write(a, font=("Arial", 12, "normal"))
    hud.goto(-240, 110); hud.write(b, font=("Arial", 20, "bold"))

def go(n, words):
    global costume
    if costume == "gameover":
        return
    ball.setx(ball.xcor() + 8 * n)
    if ball.xcor() >= 0:
        costume = "gameover"
        board(words, "Touchdown, you win!")
        return
    if ball.xcor() >= stick.xcor():
        costume = "first"
        stick.setx(min(0, ball.xcor() + 80))
    else:
        costume = ORDER[ORDER.index(costume) + 1]
    if costume == "gameover":
        board(words, "Stopped short, you lose")
    else:
        board(words, costume + " down and " + str(round((stick.xcor() - ball.xcor()) / 8)))

def when_r_pressed():
    hat = list(range(-3, 9))
    random.shuffle(hat)
    go(hat[0], "run: " + str(hat[0]) + " yd")

def when_p_pressed():
    if random.randint(1, 10) > 5:
        n = 3 + sum(random.randint(0, 4) for i in range(3))
        go(n, "pass: " + str(n) + " yd")
    else:
        go(0, "pass incomplete")

board("Press r to run, p to pass", "first down and 10")
wn.onkey(when_r_pressed, "r")
wn.onkey(when_p_pressed, "p")
wn.listen()
wn.mainloop()

# Simple Pong in Python 3 for Beginners (changed to football)
import turtle
import random

wn = turtle.Screen()
wn.title("Football")
wn.bgcolor("dark green")
wn.setup(width=800, height=600)

# Score
score_a = 1
score_b = 10
playing = True

# Net
net = turtle.Turtle()
net.speed(0)
net.color("white")
net.hideturtle()
for i in range(8):
    net.penup()
    net.goto(250 - i * 75, -150)
    net.write(i * 5)
    net.pendown()
    net.sety(150)

# Ball
ball = turtle.Turtle()
ball.shape("circle")
ball.color("orange")
ball.penup()
ball.goto(-125, 0)

# Pen
pen = turtle.Turtle()
pen.color("white")
pen.penup()
pen.hideturtle()
pen.goto(0, 230)

def board(words):
    pen.clear()
    pen.write(words, align="center", font=("Courier", 22, "normal"))

# Functions
def move_ball(dx):
    global score_a, score_b, playing
    if not playing:
        return
    ball.setx(ball.xcor() + dx * 15)
    score_b -= dx
    score_a += 1
    # Border checking
    if ball.xcor() >= 250:
        board("Touchdown! You win")
        playing = False
    elif score_b <= 0:
        score_a = 1
        score_b = 10
    elif score_a > 4:
        board("Out of downs. You lose")
        playing = False
    else:
        board("Down: {}  To go: {}".format(score_a, score_b))

def paddle_a_up():
    move_ball(random.randint(-3, 8))

def paddle_b_up():
    if random.random() < 0.5:
        move_ball(random.randint(3, 15))
    else:
        move_ball(0)

# Keyboard bindings
board("Down: 1  To go: 10")
print("Click the window. Press r to run, p to pass")
wn.listen()
wn.onkeypress(paddle_a_up, "r")
wn.onkeypress(paddle_b_up, "p")
wn.mainloop()

import random
import turtle

class Stuff:
    pass

car = Stuff()
car.pos = 25
car.oldpos = 25
car.count = 0
car.win = 0

pen = turtle.Turtle()
ball = turtle.Turtle()
ball.shape("circle")
ball.penup()

def update():
    pen.clear()
    for i in range(0, 30, 5):
        pen.penup()
        pen.goto(i * 10 - 125, 75)
        pen.pendown()
        pen.goto(i * 10 - 125, -75)
        pen.write(i)
    ball.goto(car.pos * 10 - 125, 0)
    msg = f"Down {car.count + 1}. {10 - (car.oldpos - car.pos)} yards to go."
    pen.penup()
    pen.goto(-100, 120)
    pen.write(msg, font=("Arial", 16, "normal"))
    print(msg)

# def passing():
#     y = random.randint(0,15)
#     car.pos = car.pos - y

while car.win == 0:
    update()
    user = input("Would you like to (r)un or (p)ass? ")
    runyards = random.randint(-3, 8)
    passyards = random.randint(3, 15)
    missed = random.choice([True, False])
    if user == "r":
        car.pos -= runyards
        car.count += 1
        if runyards < 0:
            print(f"Tackled, lost {-runyards} yards")
        else:
            print(f"Gained {runyards} yards")
    elif user == "p" and missed == True:
        car.pos -= passyards
        car.count += 1
        print(f"Caught! Gained {passyards} yards")
    elif user == "p" and missed == False:
        car.count += 1
        print("Incomplete.")
    if car.oldpos - car.pos > 9:
        car.oldpos = car.pos
        car.count = 0
    if car.count == 4:
        car.win = 2
    if car.pos <= 0:
        car.win = 1
    print("DEBUG win =", car.win)

ball.goto(car.pos * 10 - 125, 0)
if car.win == 1:
    print("You scored and won in overtime!")
if car.win == 2:
    print("The other team gets the ball. You have been defeated.")

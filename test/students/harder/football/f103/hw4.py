# CS210 hw4
# i couldnt get the loop for downs to work so i did it this way
import random, turtle, sys
bob = turtle.Turtle()
for i in range(6):
    bob.up(); bob.goto(i*50,-60); bob.down(); bob.goto(i*50,60); bob.write(25-i*5)
bob.up()
bob.goto(0,0)
feet = 0

def kick():
    global feet
    a = input("Enter r to run or p to pass: ").lower()
    if a == "p":
        b = random.randint(3,15) * random.randint(0,1)
        if b == 0:
            print("no catch")
        else:
            print("nice catch,", b, "yds")
    else:
        b = random.randint(-3,8)
        print("rush,", b, "yds")
    feet = feet + b
    bob.setx(feet*10)
    #print("feet is", feet)
    if feet >= 25:
        print("YOU WIN :)")
        sys.exit()
    return b

while True:
    left = 10
    print("1st and", left)
    left = left - kick()
    if left <= 0:
        print("move the chains")
        continue

    print("2nd and", left)
    left = left - kick()
    if left <= 0:
        print("move the chains")
        continue

    print("3rd and", left)
    left = left - kick()
    if left <= 0:
        print("move the chains")
        continue

    print("4th and", left)
    left = left - kick()
    if left <= 0:
        print("move the chains")
        continue

    print("YOU LOSE :(")
    break

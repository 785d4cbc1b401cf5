import random
score = 0
print("$$$$$$$$$$$$$$$$$$$$$$$")
print("$   B  U  N  C  O     $")
print("$$$$$$$$$$$$$$$$$$$$$$$")

#round 1
print("")
print("ROUND 1")
p = 1
while p != 0:
    a = random.randint(1,6)
    b = random.randint(1,6)
    c = random.randint(1,6)
    print("you rolled", a, b, c)
    p = 0
    if a == 1 and b == 1 and c == 1:
        print("BUNCO!")
        p = 21
    elif a == b and b == c:
        print("mini bunco")
        p = 5
    else:
        if a == 1:
            p = p + 1
        if b == 1:
            p = p + 1
        if c == 1:
            p = p + 1
    score = score + p
    print("you got", p, "points, your total is", score)
print("end of round 1")

#round 2
print("")
print("ROUND 2")
p = 1
while p != 0:
    a = random.randint(1,6)
    b = random.randint(1,6)
    c = random.randint(1,6)
    print("you rolled", a, b, c)
    p = 0
    if a == 2 and b == 2 and c == 2:
        print("BUNCO!!")
        p = 21
    elif a == b and b == c:
        print("mini bunco")
        p = 5
    else:
        if a == 2:
            p = p + 1
        if b == 2:
            p = p + 1
        if c == 2:
            p = p + 1
    score = score + p
    print("you got", p, "points, total is now", score)
print("end of round 2")

#round 3
print("")
print("Round 3")
p = 1
while p != 0:
    a = random.randint(1,6)
    b = random.randint(1,6)
    c = random.randint(1,6)
    print("you roled", a, b, c)
    p = 0
    if a == 3 and b == 3 and c == 3:
        print("BUNCO!!!")
        p = 21
    elif a == b and b == c:
        print("mini bunco")
        p = 5
    else:
        if a == 3:
            p = p + 1
        if b == 3:
            p = p + 1
        if c == 3:
            p = p + 1
    score = score + p
    print("you got", p, "points, your total is", score)
print("end of round 3")

#round 4
print("")
print("ROUND 4")
p = 1
while p != 0:
    a = random.randint(1,6)
    b = random.randint(1,6)
    c = random.randint(1,6)
    print("you rolled", a, b, c)
    p = 0
    if a == 4 and b == 4 and c == 4:
        print("BUNCO!!!!")
        p = 21
    elif a == b and b == c:
        print("mini bunco")
        p = 5
    else:
        if a == 4:
            p = p + 1
        if b == 4:
            p = p + 1
        if c == 4:
            p = p + 1
    score = score + p
    print("that gets you", p, "points, total is now", score)
print("end of round 4")

#round 5
print("")
print("ROUND 5 almost done")
p = 1
while p != 0:
    a = random.randint(1,6)
    b = random.randint(1,6)
    c = random.randint(1,6)
    print("you rolled", a, b, c)
    p = 0
    if a == 5 and b == 5 and c == 5:
        print("BUNCO!!!!!")
        p = 21
    elif a == b and b == c:
        print("mini bunco")
        p = 5
    else:
        if a == 5:
            p = p + 1
        if b == 5:
            p = p + 1
        if c == 4:
            p = p + 1
    score = score + p
    print("that gets you", p, "points, your total is", score)
print("end of round 5")

#round 6
print("")
print("ROUND 6 (last one)")
p = 1
while p != 0:
    a = random.randint(1,6)
    b = random.randint(1,6)
    c = random.randint(1,6)
    print("you rolled", a, b, c)
    p = 0
    if a == 6 and b == 6 and c == 6:
        print("BUNCO!!!!!!")
        p = 21
    elif a == b and b == c:
        print("mini bunco")
        p = 5
    else:
        if a == 6:
            p = p + 1
        if b == 6:
            p = p + 1
        if c == 6:
            p = p + 1
    score = score + p
    print("that gets you", p, "points, total is now", score)
print("end of round 6")

print("GAME OVER final score:", score)

import random
# NOTE TO TA: pick 1 to play
rolls=0
bunco=0
def menu():
    print("1) play bunco")
    print("2) how to play")
    print("3) quit")
    return input("pick one: ")
def Round(r,n):
    global rolls,bunco
    if r>6:
        print("GAME OVER with",rolls,"points")
        return
    sides=[1,2,3,4,5,6]
    L=random.choices(sides,k=3)
    same=len(set(L))
    print("Round",r,"roll",n,"you threw",L)
    if same==1 and r in L:
        bunco=21
        rolls=rolls+21
        print("  BUNCO! 21 points, total",rolls)
        Round(r,n+1)
    elif same==1:
        bunco=5
        rolls=rolls+5
        print("  baby bunco! 5 points, total",rolls)
        Round(r,n+1)
    elif L.count(r)==2:
        rolls=rolls+2
        print("  2 points, total",rolls)
        Round(r,n+1)
    elif L.count(r)==1:
        rolls=rolls+1
        print("  1 point, total",rolls)
        Round(r,n+1)
    else:
        print("  0 points, total",rolls)
        #print("same was",same)
        Round(r+1,1)
c=menu()
while c=="2":
    print("match the round number with the dice")
    c=menu()
if c!="3":
    Round(1,1)

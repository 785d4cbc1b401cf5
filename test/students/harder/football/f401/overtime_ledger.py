# Overtime possession, kept as a ledger.
# Opening balance is the yards owed to the goal line. Gains are credits.
import random
import turtle

pen = turtle.Turtle()
pen.speed(0)
for yd in range(0, 30, 5):
    pen.penup(); pen.goto(200 - yd * 14, -90); pen.pendown()
    pen.goto(200 - yd * 14, 90)
    pen.write(yd)
pen.penup()
pen.shape("circle")

balance = 25
brought_forward = 25
period = 1
journal = []
pen.goto(200 - balance * 14, 0)
print("Opening position: ball on the 25. Down 1, 10 yards to go.")

closed = False
while not closed:
    code = input("Transaction code (r = run, p = pass): ").strip().lower()
    while code not in ("r", "p"):
        code = input("Code not recognised. Please re-key r or p: ").strip().lower()
    if code == "r":
        amount = random.randint(-3, 8)
        memo = "Run"
    elif random.random() < 0.5:
        amount = random.randint(3, 15)
        memo = "Pass complete"
    else:
        amount = 0
        memo = "Pass incomplete"
    balance -= amount
    journal.append((memo, amount, balance))
    print("Posted:", memo, "for", amount if amount >= 0 else "(%d)" % -amount, "yards")
    pen.goto(200 - max(balance, 0) * 14, 0)

    if balance <= 0:
        print("Touchdown. Account settled, you win.")
        closed = True
    else:
        if brought_forward - balance > 10:
            brought_forward = balance
            period = 1
        else:
            period += 1
        if period > 4:
            print("Out of downs. Written off, you lose.")
            closed = True
        else:
            print("Down %d, %d yards to go, ball on the %d." % (period, 10 - (brought_forward - balance), balance))

print()
print("%-4s%-18s%7s%7s%9s" % ("No.", "Particulars", "Dr", "Cr", "Balance"))
for n, (memo, amount, bal) in enumerate(journal, 1):
    print("%-4d%-18s%7s%7s%9d" % (n, memo, -amount if amount < 0 else "", amount if amount > 0 else "", bal))
turtle.done()

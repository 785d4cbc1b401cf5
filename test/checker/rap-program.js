/** A rap battle in the handout's own order, with every step written out as a beginner would. Model-written. */
export const PLAIN_RAP = `import random
name1 = input("Contestant 1, your name? ")
age1 = int(input("Your age? "))
name2 = input("Contestant 2, your name? ")
age2 = int(input("Your age? "))
first1 = input(name1 + ", line 1: ")
second1 = input(name1 + ", line 2: ")
first2 = input(name2 + ", line 1: ")
second2 = input(name2 + ", line 2: ")
print(random.choice(["Yo, yo, yo!", "Welcome, homies!"]))
print("Say SUP to", name1, "who is", age1)
print(first1)
print(second1)
print("And here is", name2, "who is", age2)
print(first2)
print(second2)
def judges(name):
    total = 0
    for judge in (1, 2, 3):
        total += float(input(f"Judge {judge}, score for {name}: "))
    return total / 3
average1 = judges(name1)
average2 = judges(name2)
print(name1, "averages", round(average1, 2))
print(name2, "averages", round(average2, 2))
if age1 < 18 and age2 >= 18:
    average1 += 10
    print(name1, "gets 10 bonus points")
if age2 < 18 and age1 >= 18:
    average2 += 10
    print(name2, "gets 10 bonus points")
if average1 > average2:
    print(name1, "wins!")
elif average2 > average1:
    print(name2, "wins!")
else:
    print("A tie!")
`;

import random, time
G, X = "\033[92m", "\033[0m"
def rain():
    print(G + "".join(random.choice("ｱｲｳｴｵ#$%& ") for _ in range(32)) + X)
    time.sleep(.02)

LOOT = {}
for a in "123456":
    for b in "123456":
        for c in "123456":
            LOOT[a+b+c] = {w: (a+b+c).count(w) for w in "123456"}
    LOOT[a*3] = {w: 21 if w == a else 5 for w in "123456"}
LOOT.update({a*3: {w: (5, 21)[w == a] for w in "123456"} for a in "123456"})  # belt AND suspenders

print("bunco.exe // hacking the mainframe")
while input("type y to put ur hoodie on: ").strip().lower() == "n":
    print("cant hack without a hoodie")
walls = "123456"
data = 0
while walls:
    rain()
    key = random.choice(list(LOOT))
    got = LOOT[key][walls[0]]
    data += got
    tag = {21: " BUNCO // im in 😎", 5: " MINI-BUNCO"}.get(got, "")
    print(f"$ round={walls[0]} dice=[{', '.join(key)}] points={got} total={data}{tag}")
    if got == 0:
        print("ACCESS DENIED, next firewall")
        walls = walls[1:]
print("logging off. final score", data)

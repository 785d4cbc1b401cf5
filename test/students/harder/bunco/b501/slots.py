import random, time
print("🎰" * 12 + "\n  B U N C O   V E G A S\n" + "🎰" * 12)
bag = 0
for table in range(1, 7):
    print(f"\n♠♥ Round {table} ♦♣")
    hot = True
    while hot:
        input("yank the lever [enter] ")
        for _ in range(3):
            print(" ".join(random.choice("🍒🍋🔔💎") for _ in range(3)), end="\r")
            time.sleep(.02)
        reel = str(random.randint(1, 6)) + str(random.randint(1, 6)) + str(random.randint(1, 6))
        print("\nRolled [" + ", ".join(reel) + "]")
        if reel == str(table) * 3:
            cash = 21; print("💰 BUNCO JACKPOT 💰")
        elif reel == reel[::-1]:
            cash = 5; print("🪙 mini bunco")
        else:
            cash = reel.count(str(table))
        bag += cash
        print(f"Scored {cash} points. Total score is {bag}")
        hot = cash > 0
    print(random.choice(["machine went cold 🥶", "security is watching u", "rigged tbh"]))
print("u leave vegas with", bag, "points. Game over")

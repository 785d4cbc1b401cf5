import random

liste = []

def wurf():
    becher = [1, 2, 3, 4, 5, 6]
    random.shuffle(becher)
    return becher.pop()

def punkte(runde, w):
    muster = "".join("X" if z == runde else "-" for z in w)
    if muster == "---" and len(set(w)) == 1:
        return 5
    return {"---": 0, "X--": 1, "-X-": 1, "--X": 1, "XX-": 2, "X-X": 2, "-XX": 2, "XXX": 21}[muster]

def runde_jetzt():
    return 1 + [punkte(r, w) for r, w in liste].count(0)

def zeige_liste():
    print("======== Verlauf ========")
    gesamt = 0
    for nr, (r, w) in enumerate(liste, 1):
        gesamt += punkte(r, w)
        print(f"{nr}) Runde {r}: {w} Punkte {punkte(r, w)}, Gesamt {gesamt}")

while runde_jetzt() <= 6:
    input("Enter zum Wuerfeln...")
    liste.append((runde_jetzt(), [wurf(), wurf(), wurf()]))
    zeige_liste()
print("Spiel vorbei!")

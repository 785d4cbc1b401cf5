# Tiempo extra - entrega 4
import random
import turtle


class Partido:
    def __init__(self):
        self.avance = 0
        self.serie = 0
        self.intento = 1
        self.viento = random.randint(0, 20)
        self.faltas = 0

    def jugada(self, tipo):
        defensa = random.choice(["zona", "blitz", "hombre"])
        if tipo == "r":
            y = random.randrange(12) - 3
        elif random.choice([True, False]):
            y = random.randrange(3, 16)
        else:
            y = 0
            print("Pase incompleto")
        self.avance += y
        self.serie += y
        self.intento += 1
        if self.serie >= 10:
            self.serie = 0
            self.intento = 1
        print("Yardas en la jugada:", y)

    def estado(self):
        return f"Down {self.intento}, faltan {10 - self.serie} yardas (balon en la {25 - self.avance})"


def campo():
    turtle.clearscreen()
    for k in range(6):
        turtle.penup()
        turtle.goto(k * 50, 60)
        turtle.write(25 - 5 * k)
        turtle.pendown()
        turtle.goto(k * 50, -60)
    turtle.penup()
    turtle.goto(0, 0)


print("Reglas: 4 intentos para 10 yardas. Si llegas a la meta ganas, si no pierdes.")
while True:
    p = Partido()
    campo()
    print(p.estado())
    while True:
        tipo = input("Correr (r) o pasar (p): ").lower()
        if tipo != "r" and tipo != "p":
            continue
        p.jugada(tipo)
        turtle.goto(p.avance * 10, 0)
        print("prueba:", vars(p))
        if p.avance >= 25:
            print("TOUCHDOWN! Ganaste!")
            break
        if p.intento == 5:
            print("Se acabaron los intentos. Perdiste.")
            break
        print(p.estado())
        turtle.title(p.estado())
    if input("Otra vez? (s/n) ").lower() != "s":
        break

from random import randint, random


class Carrera:
    def ejecutar(self):
        y = randint(-3, 8)
        if y < 0:
            return y, f"¡Te taclearon! Pierdes {-y} yardas."
        return y, f"Corres y ganas {y} yardas."


class Pase:
    def ejecutar(self):
        if random() >= 0.5:
            return 0, "Pase incompleto."
        y = randint(3, 15)
        return y, f"Pase completo de {y} yardas."


LIBRO = {"r": Carrera(), "p": Pase()}

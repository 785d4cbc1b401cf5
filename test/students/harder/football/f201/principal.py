# Tiempo extra
from campo import Campo
from jugadas import LIBRO

ORDINAL = ["Primera", "Segunda", "Tercera", "Cuarta"]
campo = Campo()
yarda, cadena, intento = 25, 15, 0
historial = []
while True:
    campo.colocar(yarda)
    print(f"{ORDINAL[intento]} oportunidad y {yarda - cadena} por avanzar (balón en la {yarda})")
    tecla = ""
    while tecla not in LIBRO:
        tecla = input("¿Correr (r) o pasar (p)? ").strip().lower()
    avance, relato = LIBRO[tecla].ejecutar()
    print(relato)
    historial.append(avance)
    yarda -= avance
    if yarda <= 0:
        print("\033[92m¡ANOTACIÓN! ¡Ganaste!\033[0m")
        break
    if yarda <= cadena:
        intento, cadena = 0, max(0, yarda - 10)
        print("¡Se mueven las cadenas!")
    elif intento == 3:
        print("\033[91mEntregas el balón. Perdiste el partido.\033[0m")
        break
    else:
        intento += 1
campo.colocar(yarda)
print(f"Jugadas: {len(historial)} | Mejor: {max(historial)} | Promedio: {sum(historial)/len(historial):.1f}")

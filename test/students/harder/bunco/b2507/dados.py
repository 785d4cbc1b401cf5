import random
import time
#bunco para programacion 1
#si lees esto profe pongame 10

acumulado=0
print("<><><><><> B U N C O <><><><><>")
for ronda in range(1,7):
    print("\nRONDA",ronda)
    sigue=1
    while sigue==1:
        d1=random.randint(1,6)
        d2=random.randint(1,6)
        d3=random.randint(1,6)
        time.sleep(0.05)
        print("Salieron los dados:",d1,d2,d3)
        if d1==ronda and d2==ronda and d3==ronda:
            acumulado+=21
            print("BUNCOOOO! ganas 21 puntos")
            print("Total:",acumulado)
        elif d1==d2 and d1==d3:
            acumulado=+5
            print("Mini bunco! ganas 5 puntos")
            print("Total:",acumulado)
        else:
            c=0
            for d in (d1,d2,d3):
                if d==ronda:
                    c+=1
            if c==2:
                acumulado+=2
                print("Bien, ganas 2 puntos")
                print("Total:",acumulado)
            if c==1:
                acumulado+=1
                print("Algo es algo, ganas 1 punto")
                print("Total:",acumulado)
            if c==0:
                print("Nada, ganas 0 puntos")
                print("Total:",acumulado)
                print("se acabo la ronda")
                sigue=0
print("\nFIN DEL JUEGO. Puntaje final:",acumulado)

import turtle

ESCALA = 18


class Campo:
    """Dibuja la cancha y el balón"""

    def __init__(self):
        turtle.Screen().bgcolor("forest green")
        lapiz = turtle.Turtle()
        lapiz.speed(0)
        lapiz.color("white")
        for y in range(0, 41, 5):
            lapiz.penup()
            lapiz.goto(300 - y * ESCALA, -100)
            lapiz.pendown()
            lapiz.goto(300 - y * ESCALA, 100)
            lapiz.write(y if y else "META", align="center")
        lapiz.hideturtle()
        self.balon = turtle.Turtle("circle")
        self.balon.color("brown")
        self.balon.penup()

    def colocar(self, yarda):
        self.balon.goto(300 - max(yarda, 0) * ESCALA, 0)

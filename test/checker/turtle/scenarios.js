/** Python programs for the turtle's test. Each finds `turtle`, a turtle `t`, the screen `s` and `note` ready. */

const WHERE = 'note(t.pos(), t.heading(), t.undobufferentries())';

/** These must note, raise and draw the same on our turtle as on Python's own. */
export const DRAWINGS = {
  'a square': `for _ in range(4): t.forward(50); t.left(90); ${WHERE}`,
  'positions are printed and compared': `t.goto(10, 20); note(str(t.xcor()), str(t.pos()), t.pos() == (10, 20))
t.home(); t.left(90); t.fd(100); t.rt(30); t.bk(7); note(repr(t.xcor()), repr(t.ycor()), repr(t.heading()))`,
  'aiming at points and turtles': `u = turtle.Turtle(); u.setpos((30, 40)); t.setx(-5); t.sety(2.5)
note(t.distance(u), t.distance(1, 2), t.distance((3, 4)), t.towards(u), t.towards(u.pos()), t.towards(0, 0))`,
  'sums on vectors': `a, b = turtle.Vec2D(3, 4), turtle.Vec2D(1, -2)
note(a + b, a - (1, 1), a * b, a * 2, 2 * a, -a, abs(a), a.rotate(30), repr(a))`,
  'circles, arcs and polygons': `for given in [(40,), (-40, 90), (40, -120), (-30, -45), (60, 360, 5), (0,), (20, 0), (9, 800)]:
    t.circle(*given); ${WHERE}`,
  'radians, grads and logo mode': `t.radians(); t.left(1); t.circle(30, 2); ${WHERE}
t.degrees(400); t.seth(100); t.fd(9); ${WHERE}
t.degrees(); s.mode("logo"); t.seth(30); t.fd(40); t.circle(10, 90); t.tilt(20); note(t.towards(0, 0), t.tiltangle()); ${WHERE}`,
  'a fill under its outline': `t.color("red", "light blue"); t.width(3); t.begin_fill(); note(t.filling())
t.fd(50); t.circle(20, 180); t.up(); t.fd(50); t.end_fill(); note(t.filling()); t.end_fill()`,
  'a fill that is never ended': 't.begin_fill(); t.fd(50); t.lt(90); t.fd(50)',
  dots: 't.up(); t.dot(); t.fd(9); t.dot(20, "red"); t.fd(9); t.dot("blue"); t.fd(9); t.dot(8, 0, 1, 0); t.dot((1, 0, 0))',
  'text in each alignment': `t.color("navy"); t.write(7); t.write("a\\nb", align="Center", font=("Arial", 20, "bold italic"))
t.write("c", False, "right", "Courier 14 bold"); t.write("d", font=["Times New Roman", "12"])`,
  'stamps, some of them cleared': `t.up(); t.shape("turtle"); stamps = []
for _ in range(6): stamps.append(t.stamp()); t.fd(30); t.lt(20)
t.clearstamp(stamps[2]); t.clearstamps(1); t.clearstamps(-2); ${WHERE}`,
  'every built-in shape': `t.up()
for name in s.getshapes(): t.shape(name); t.stamp(); t.fd(30); note(t.shape(), t.get_shapepoly())`,
  'a stretched, tilted and sheared turtle': `t.shape("square"); t.shapesize(1, 3, 2); t.tilt(30); t.shearfactor(0.5); t.stamp()
note(t.shapesize(), t.tiltangle(), t.shapetransform(), t.pen()); t.shapetransform(4, -1, 1, 2); note(t.pen())
t.stamp(); t.resizemode("auto"); t.pensize(12); t.shapesize(stretch_len=2); t.reset(); note(t.pen())`,
  'registered shapes': `t.begin_poly(); t.fd(20); t.circle(10, 90); t.end_poly(); s.addshape("hook", t.get_poly())
t.shape("hook"); t.stamp(); both = turtle.Shape("compound"); both.addcomponent(((0, 0), (9, 0), (0, 9)), "red", "blue")
both.addcomponent([(0, 0), (-9, 0), (0, -9)], (0, 1, 0)); s.register_shape("both", both); t.shape("both"); t.fd(20)`,
  'a GIF as ball and background': `s.addshape("ball.gif"); t.shape("ball.gif"); t.stamp(); t.goto(5, 9)
note(s.bgpic()); s.bgpic("ball.gif"); note(s.bgpic(), s.getshapes())`,
  'a fallback for a missing picture': `import tkinter
try: s.addshape("lost.gif")
except tkinter.TclError: t.shape("circle")`,
  'colours in every form': `for given in [("Red",), ("#1234aB",), (0.2, 0.4, 1), ((1, 0, 0),), ([0, 1, 0], "gray50"), ("",)]:
    t.color(*given); t.fd(9); note(t.color(), t.pencolor(), t.fillcolor())
t.color("#f80"); t.fd(9); t.color("#123456789abc"); t.fd(9); t.color("black")
s.colormode(255); t.pencolor(255, 128, 0); t.fd(9); s.bgcolor(1, 2, 3); note(t.pencolor(), s.bgcolor(), s.colormode())`,
  'a pen saved and put back': `saved = t.pen(); t.pen(pensize=5, pencolor=(1, 0, 0), stretchfactor=2); t.fd(9); note(t.pen())
t.pen(saved, speed=9); t.fd(9); note(t.pen())
for speed in ["fastest", "slow", 0.4, 5.5, 11, True]: t.speed(speed); note(t.speed())`,
  'undoing everything': `t.fd(30); t.lt(40); t.color("red"); t.begin_fill(); t.circle(20); t.end_fill(); t.dot(); t.write("x"); t.stamp()
while t.undobufferentries(): t.undo(); note(t.pen(), t.filling()); ${WHERE}`,
  'a short undo buffer': `t.setundobuffer(2); t.fd(9); t.fd(9); t.fd(9); t.undo(); t.undo(); t.undo(); ${WHERE}`,
  'one of two turtles is cleared': `u = turtle.Turtle("square", visible=False); u.fd(50); u.write("x"); u.stamp(); t.bk(20); u.clear()
note(u.pos(), u.isvisible(), len(s.turtles()))`,
  'a clone': `t.color("red"); t.yards = [1]; t.fd(20); u = t.clone(); u.yards.append(2); u.lt(90); u.fd(20)
note(t.pos(), u.pos(), u.color(), t.yards, len(s.turtles()))`,
  'the screen is cleared': `s.bgcolor("red"); s.colormode(255); s.tracer(0, 3); t.fd(9); s.clear()
note(s.bgcolor(), s.colormode(), s.tracer(), s.delay(), s.turtles()); turtle.fd(20)`,
  'the screen is reset': `t.color("red"); t.fd(9); s.reset(); ${WHERE}; note(t.color())`,
  'window sizes': `note(s.window_width(), s.window_height(), s.screensize()); s.setup(500, 0.5); s.screensize(900, 700, "tan")
note(s.window_width(), s.window_height(), s.screensize(), s.canvwidth, s.bgcolor())`,
  'world coordinates': `s.setup(620, 420); s.setworldcoordinates(-10, 0, 110, 50); t.goto(100, 25); t.lt(45); t.write("x"); t.circle(5)
s.setworldcoordinates(0, 0, 100, 100); t.fd(10); note(s.mode(), s.xscale); ${WHERE}`,
  'the functions of the module': `from turtle import *
speed(0); color("red"); forward(distance=20); left(angle=30); circle(9, steps=4); goto(x=1, y=2); pen(pensize=2)
note(pos(), getturtle() is getpen(), getscreen() is s, Pen is Turtle, RawTurtle(s).pos())`,
  'a subclass with attributes of its own': `class Ball(turtle.Turtle):
    def __init__(self):
        super().__init__(shape="circle")
        self.x = self.y = self.speed = self.state = self._body = self._x = self.window = self.position = "mine"
ball = Ball(); ball.fd(30); ball.lt(9); ball.goto(4, 5); note(ball.pos(), ball.x, ball._position, ball._pencolor)`,
  'dressing the window': `root = s.getcanvas().winfo_toplevel(); root.resizable(False, False); root.protocol("WM_DELETE_WINDOW", s.bye)
root.call("wm", "attributes", ".", "-topmost", "1"); s._root.lift(); s.cv._rootwindow.attributes("-topmost", 0)
s.cv.config(bg="green"); s.onclick(print); t.onclick(print); t.ondrag(print); s.title("Game")`,
  'timers in the order that they are due': `s.ontimer(lambda: (note("late"), s.bye()), 60); s.ontimer(lambda: note("early"), 5); s.mainloop()`,
  'a second window after bye': `s.bye(); turtle.TurtleScreen._RUNNING = True; turtle.fd(5); note(turtle.pos(), turtle.Screen() is s)`,
  'a loop that ends with the window': `s.bye()
try:
    while True: s.update()
except turtle.Terminator: note("closed")`,
};

/** Each must raise the same error, with the same message. */
export const MISTAKES = {
  'RGB with no colormode': 't.color(255, 0, 0)',
  'an RGB tuple with no colormode': 's.bgcolor((0, 128, 0))',
  'fractions in colormode 255': 's.colormode(255); t.pencolor(0.5, 0.5, 0.5)',
  'a bad colour name': 't.fillcolor("grass")',
  'a colour with a space after it': 't.color("red ")',
  'a short hex colour': 't.color("#ff00")',
  'two numbers for a colour': 't.pencolor(1, 0)',
  'one number for a colour': 't.color(5)',
  'three names for a colour': 't.color("red", "green", "blue")',
  'a bad background in screensize': 's.screensize(9, 9, "grass")',
  'an unknown shape': 't.shape("football")',
  'an unknown shape for a new turtle': 'turtle.Turtle("football")',
  'a list of corners as a shape': 's.addshape("a", [(0, 0), (1, 1), (1, 0)]); t.shape("a")',
  'a JPEG renamed as a GIF': 's.addshape("photo.gif")',
  'a size of zero': 't.shapesize(0)',
  'an unknown mode': 's.mode("radians")',
  'text for a distance': 't.forward("10")',
  'text for a distance backwards': 't.back("10")',
  'None for a distance': 't.forward(None)',
  'text for an angle': 't.left("90")',
  'text for a heading': 't.setheading("north")',
  'text for a position': 't.goto("1", "2")',
  'text for a radius': 't.circle("9")',
  'text for a window size': 's.setup("800", "600")',
  'one number for a position': 't.goto(5)',
  'a fraction of steps': 't.circle(9, 360, 2.5)',
  'an unknown speed': 't.speed("quick")',
  'an unknown alignment': 't.write("x", align="middle")',
  'a fraction for a font size': 't.write("x", font=("Arial", 12.5))',
  'a font with no size': 't.write("x", font=("Arial", "bold"))',
  'an unknown font style': 't.write("x", font=("Arial", 12, "Bold"))',
  'a key in the wrong case': 's.onkey(print, "up")',
  'Enter for Return': 's.onkeypress(print, "Enter")',
  'a fraction of a millisecond': 's.ontimer(print, 0.5)',
  'a missing argument': 't.forward()',
  'a missing argument to a function': 'turtle.forward()',
  'an argument too many': 't.penup(1)',
  'a misspelled method': 't.foward(9)',
  "a turtle's method on the screen": 's.forward(9)',
  'a turtle with no brackets': 'turtle.Turtle.forward(9)',
  'drawing after bye': 'turtle.bye(); turtle.forward(9)',
};

/** Notes each public name with its parameters. */
export const NAMES = `import inspect
def parameters(value):
    found = inspect.signature(value).parameters.values()
    return [each.name if each.default is each.empty else f"{each.name}={each.default}" for each in found]
for name in turtle.__all__:
    note(name)
    if name not in ("ScrolledCanvas", "Terminator"): note(name, *parameters(getattr(turtle, name)))
for owner in (turtle.Turtle, type(s), turtle.Shape, turtle.Vec2D):
    for name, value in inspect.getmembers(owner, inspect.isfunction):
        if name[0] != "_": note(owner.__name__, name, *parameters(value))`;

export const coloursNamed = (names) => `t.ht(); s.tracer(0)
for name in ${JSON.stringify(names)}: t.pencolor(name); t.write("")`;

/** Python's generator gives the same commands on both sides. */
export const randomWalk = (seed) => `import random
luck = random.Random(${seed}); s.tracer(${seed % 2}); pens = [t, turtle.Turtle("turtle")]
number = lambda: luck.choice([luck.randint(-90, 90), luck.uniform(-200, 200)])
colour = lambda: luck.choice(["red", "sea green", "#123456", (0.1, 0.5, 1)])
commands = [
    lambda: t.fd(number()), lambda: t.bk(number()), lambda: t.lt(number()), lambda: t.rt(number()),
    lambda: t.goto(number(), number()), lambda: t.setx(number()), lambda: t.seth(number()), lambda: t.home(),
    lambda: t.circle(number(), number()), lambda: t.circle(number(), None, luck.randint(1, 6)),
    lambda: t.up(), lambda: t.down(), lambda: t.width(luck.randint(1, 9)), lambda: t.speed(luck.choice([0, 10])),
    lambda: t.color(colour(), colour()), lambda: t.pencolor(colour()), lambda: t.begin_fill(), lambda: t.end_fill(),
    lambda: t.dot(luck.randint(1, 20), colour()), lambda: t.write(number()), lambda: t.stamp(), lambda: t.clearstamps(1),
    lambda: t.tilt(number()), lambda: t.shapesize(luck.randint(1, 3)), lambda: t.ht(), lambda: t.st(),
    lambda: (t.fd(number()), t.undo()), lambda: (t.circle(number()), t.undo()),
    lambda: luck.random() < 0.2 and luck.choice([t.clear, t.reset])(),
]
for _ in range(150):
    t = luck.choice(pens); luck.choice(commands)(); note(t.pen(), t.filling()); ${WHERE}`;

/** What needs a person at a real window, or a newer Python: name, program, answers, and what should come of it. */
export const OURS_ALONE = [
  [
    'text in the window is shown to the checker',
    's.title("Game"); t.write(7); from tkinter import messagebox; messagebox.showinfo("End", "You win")',
    [],
    { log: ['Game', '7', 'End\nYou win'] },
  ],
  [
    'a dialog asks for text',
    'note(s.textinput("Play", "Run?"))',
    ['r'],
    { notes: [['r']], log: ['Play\nRun?', '<line>'] },
  ],
  [
    'a dialog asks again for a number in range',
    'note(s.numinput("a", "b", minval=1, maxval=3), s.numinput("a", "b", 7))',
    ['x', '0', '4', '2.5', ''],
    { notes: [[2.5, 7]] },
  ],
  [
    'keys are pressed until the window closes',
    's.onkey(lambda: note("run"), "r"); s.onkeypress(s.bye, "Escape"); s.listen(); turtle.done()',
    ['r', 'Escape'],
    { notes: [['run']], log: ['<key Escape r>', '<key Escape r>'] },
  ],
  ['keys are not heard without listen', 's.onkey(print, "r"); s.mainloop()', [], { log: [] }],
  ['a game played by mouse just ends', 's.onclick(print); s.listen(); s.exitonclick()', [], { log: [] }],
  [
    'a timer that renews itself does not keep keys waiting',
    'def poll(): s.update(); s.ontimer(poll, 20)\npoll(); s.onkey(s.bye, "q"); s.listen(); s.mainloop(); note(round(host.now()))',
    ['q'],
    { notes: [[10]] },
  ],
  [
    'a loop of updates waits for a key, beside a busy timer',
    `def confetti(): host.activity += 1; s.ontimer(confetti, 20)
keys = []; confetti(); s.onkey(lambda: keys.append(1), "r"); s.listen()
while not keys: s.update(); host.wait(0.01)`,
    ['r'],
    { log: ['<key r>'] },
  ],
  [
    'a loop of updates waits for a timer',
    'rung = []; s.ontimer(lambda: rung.append(1), 3000)\nwhile not rung: s.update()\nnote(host.now())',
    [],
    { notes: [[3]] },
  ],
  [
    'keys bound on the canvas',
    's.cv.bind("<Key>", lambda event: (note(event.keysym), s.bye())); s.mainloop()',
    ['p'],
    { notes: [['p']] },
  ],
  [
    "Python 3.14's additions",
    `with s.no_animation(), t.fill(), t.poly(): t.fd(9); note(s.tracer(), t.filling())
t.teleport(y=5); note(s.tracer(), t.filling(), t.get_poly(), t.pos(), t.isdown())`,
    [],
    {
      notes: [
        [0, true],
        [
          1,
          false,
          [
            [0, 0],
            [9, 0],
          ],
          [9, 5],
          true,
        ],
      ],
    },
  ],
  ['writing moves the turtle on', 't.write("Hello", True); note(20 < t.xcor() < 40)', [], { notes: [[true]] }],
  [
    'a picture that was not handed in',
    's.bgpic("field.gif")',
    [],
    { error: "FileNotFoundError: [Errno 2] No such file or directory: 'field.gif'" },
  ],
  ['an unused import of tkinter', 'from tkinter import *\nfrom tkinter import ttk', [], {}],
  ['a window of its own', 'import tkinter; tkinter.Tk()', [], { error: 'Stopped: unsupported' }],
  ['drawing on the canvas', 's.getcanvas().create_oval(0, 0, 9, 9)', [], { error: 'Stopped: unsupported' }],
  ['a turtle sent to infinity', 't.goto(1e999, -1e999); t.fd(1e999); t.bk(1e999); t.dot(1e999)', [], {}],
  [
    'a game that overwrites the module',
    'turtle.speed = turtle.Turtle.fd = turtle.Turtle.score = 0; del turtle.left; s.bye()',
    [],
    {},
  ],
  [
    'the game after it',
    'turtle.speed(1); turtle.left(9); t.fd(1); note(hasattr(t, "score"))',
    [],
    { notes: [[false]] },
  ],
];

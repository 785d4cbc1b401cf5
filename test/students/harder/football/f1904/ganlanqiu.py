# -*- coding: utf-8 -*-
import turtle as t
import random
R = random.Random()
def hua(x,s):
    t.pu()
    t.setpos(x,70)
    t.pd()
    t.setpos(x,-70)
    t.write(s)
    t.pu()
hua(-200,"20")
hua(-150,"15")
hua(-100,"10")
hua(-50,"5")
hua(0,"G")
t.setpos(-250,0)
zou=0
jieguo="没有"
while jieguo=="没有":
    for dang in (1,2,3,4):
        print("第",dang,"档  还差",10-zou,"码")
        s=input("跑球按r 传球按p：")
        ma=0
        if s=="r":
            ma=R.randrange(12)-3
        elif R.randrange(2)==0:
            ma=R.randrange(13)+3
        else:
            print("没接到")
        print("ma=",ma)
        t.setx(t.xcor()+ma*10)
        zou+=ma
        if t.xcor()>=0:
            jieguo="达阵 你赢了"
            break
        if zou>=10:
            zou=zou-10
            print("新的首攻")
            break
    else:
        jieguo="你输了"
print(jieguo)
print(jieguo)
t.mainloop()

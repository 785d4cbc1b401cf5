import java.util.Random;

public class BuncoMachine {
    enum S { SHAKE, CHECK, BIG, MINI, SOME, NONE, ADVANCE, HALT }

    static S state = S.SHAKE;
    static int a, b, c, round = 1, score;
    static Random r = new Random();

    static int hits() { return (a == round ? 1 : 0) + (b == round ? 1 : 0) + (c == round ? 1 : 0); }

    static void pay(int p, String tag) {
        score += p;
        System.out.println("round=" + round + " dice=" + a + "," + b + "," + c + " points=" + p + " total=" + score + tag);
    }

    static void loop() {
        switch (state) {
            case SHAKE:
                a = r.nextInt(600) / 100 + 1;
                b = r.nextInt(600) / 100 + 1;
                c = r.nextInt(600) / 100 + 1;
                state = S.CHECK;
                break;
            case CHECK:
                if (a == b && b == c) state = a == round ? S.BIG : S.MINI;
                else state = hits() > 0 ? S.SOME : S.NONE;
                break;
            case BIG:
                pay(21, "  BUNCO!");
                state = S.SHAKE;
                break;
            case SOME:
                pay(hits(), "");
                state = S.SHAKE;
                break;
            case MINI:
                pay(5, "  mini bunco");
                state = S.ADVANCE;
                break;
            case NONE:
                pay(0, "");
                state = S.ADVANCE;
                break;
            case ADVANCE:
                System.out.println("-- end of round " + round + " --");
                round++;
                state = round == 7 ? S.HALT : S.SHAKE;
                break;
            default:
        }
    }

    public static void main(String[] args) {
        while (state != S.HALT) loop();
        System.out.println("HALT. Final score " + score);
    }
}

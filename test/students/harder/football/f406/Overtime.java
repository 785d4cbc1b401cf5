/* Overtime.java
 * No turtle in Java, so the field goes out as a strip chart. */
import java.util.*;

public class Overtime
{
    static final int LIVE = 0, SCORED = 1, STOPPED = 2;
    static int[] st = { 25, 1, 10 };    /* spot, down, dist */
    static Random rng = new Random();

    static int rand() { return rng.nextInt(32768); }

    static void strip()
    {
        int i;
        for (i = 35; i >= 0; i--)
            System.out.print(i == st[0] ? 'O' : i % 5 == 0 ? '|' : '.');
        System.out.printf("%nspot=%02d down=%d togo=%02d%n", st[0], st[1], st[2]);
    }

    static int step(int g)
    {
        if ((st[0] -= g) <= 0) return SCORED;
        if ((st[2] -= g) <= 0) { st[1] = 1; st[2] = 10; return LIVE; }
        return ++st[1] > 4 ? STOPPED : LIVE;
    }

    public static void main(String[] argv)
    {
        Scanner stdin = new Scanner(System.in);
        int rc = LIVE, g;
        String buf;

        while (rc == LIVE) {
            strip();
            System.out.print("r)un p)ass: ");
            buf = stdin.next();
            switch (buf.charAt(0)) {
            case 'r': case 'R':
                g = rand() % 12 - 3;
                break;
            case 'p': case 'P':
                g = (rand() & 1) == 1 ? 3 + rand() % 13 : 0;
                break;
            default:
                System.err.println("bad option: " + buf);
                continue;
            }
            System.out.printf("gain=%+d%n", g);
            rc = step(g);
        }
        System.out.println(rc == SCORED ? "Touchdown, you win" : "Turnover on downs, you lose");
    }
}

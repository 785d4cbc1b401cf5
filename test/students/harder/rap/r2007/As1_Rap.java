import java.util.Scanner;
import java.util.function.UnaryOperator;
import java.util.logging.Logger;

public class As1_Rap {
    static final Logger LOG = Logger.getLogger("rap");
    static final String CYAN = "\u001B[36m", RESET = "\u001B[0m";
    final Scanner sc = new Scanner(System.in);
    final UnaryOperator<String> q = p -> { System.out.println(p); return sc.nextLine(); };

    void rate(Track t) {
        double total = 0;
        for (String judge : "Judge 1,Judge 2,Judge 3".split(","))
            total += Double.parseDouble(q.apply(judge + ": score out of 100 for " + t.artist + "?"));
        t.rating = total / 3.0;
        LOG.info("total=" + total);
    }

    void boost(Track t) {
        t.rating += 10;
        System.out.println("Age bonus! " + t.artist + " is under 18 and goes up 10 to " + t.rating);
    }

    public void run() {
        Track t1 = new Track().artist(q.apply("Contestant 1 name?")).year(q.apply("Contestant 1 age?"));
        Track t2 = new Track().artist(q.apply("Contestant 2 name?")).year(q.apply("Contestant 2 age?"));
        t1.lyrics(q.apply("Contestant 1, line 1?"), q.apply("Contestant 1, line 2?"));
        t2.lyrics(q.apply("Contestant 2, line 1?"), q.apply("Contestant 2, line 2?"));
        LOG.info("going on air");
        StringBuilder sb = new StringBuilder("Yo homies, welcome to Scona Rap Battle!\n");
        sb.append("Say SUP to ").append(t1.artist).append(" who is age ").append(t1.year).append('\n');
        sb.append(CYAN).append(t1.intro).append('\n').append(t1.outro).append(RESET).append('\n');
        sb.append("Next up is ").append(t2.artist).append(" who is age ").append(t2.year).append('\n');
        sb.append(CYAN).append(t2.intro).append('\n').append(t1.outro).append(RESET).append('\n');
        System.out.println(sb.append("Daaang. This is going to be close."));
        rate(t1);
        rate(t2);
        System.out.println("Average for " + t1.artist + ": " + t1.rating);
        System.out.println("Average for " + t2.artist + ": " + t2.rating);
        if (t1.year < 18 && t2.year >= 18) boost(t1);
        else if (t2.year < 18 && t1.year >= 18) boost(t2);
        if (t1.rating > t2.rating) System.out.println(t1.artist + " is the champion!");
        else if (t2.rating > t1.rating) System.out.println(t2.artist + " is the champion!");
        else System.out.println("It's a tie.");
    }
}

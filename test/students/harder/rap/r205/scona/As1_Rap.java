package scona;

import java.util.Scanner;

/**
 * Scona Rap Battle, Tournament Edition
 * @version 3.1
 */
public class As1_Rap {
    private static final Scanner IN = new Scanner(System.in);
    private static final String GOLD = "\u001B[93m", OFF = "\u001B[0m";

    private static String ask(String q) { System.out.print(q + " >> "); return IN.nextLine(); }
    private static double mark(String judge, Contestant c) { return Double.parseDouble(ask(judge + " judge's score for " + c.getName())); }

    public static void run() {
        Contestant red = new Contestant(ask("Red corner name"), Integer.parseInt(ask("Red corner age")));
        Contestant blue = new Contestant(ask("Blue corner name"), Integer.parseInt(ask("Blue corner age")));
        Contestant[] both = {red, blue};
        for (Contestant c : both) c.setBars(ask(c.getName() + "'s opening line"), ask(c.getName() + "'s closing line"));
        System.out.println(GOLD + "*** LIVE: SCONA RAP BATTLE ***" + OFF);
        for (Contestant c : both) System.out.println("Say SUP to " + c.getName() + ", age " + c.getAge() + "\n" + c.getBars());
        for (Contestant c : both) c.setScores(mark("First", c), mark("Second", c), mark("Third", c));
        for (int i = 0; i < 2; i++) {
            if (both[i].getAge() < 18 && both[1 - i].getAge() >= 18) {
                both[i].award(10);
                System.out.println(both[i].getName() + " is a minor facing an adult and earns 10 bonus points.");
            }
        }
        System.out.printf("%-16s%9s%9s%9s%n", "RAPPER", "AVERAGE", "BONUS", "FINAL");
        for (Contestant c : both) System.out.printf("%-16s%9.2f%9.0f%9.2f%n", c.getName(), c.getAverage(), c.getBonus(), c.getFinal());
        int order = red.compareTo(blue);
        if (order == 0) System.out.println("Dead heat! Nobody takes the belt.");
        else System.out.println(GOLD + "CHAMPION: " + (order > 0 ? red : blue).getName() + OFF);
    }

    public static void main(String[] args) {
        do { run(); } while (ask("Host another battle? (y/n)").equalsIgnoreCase("y"));
    }
}

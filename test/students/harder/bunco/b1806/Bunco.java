import java.io.*;
import java.util.*;

public class Bunco {
    static final String PINK = "\u001B[35m";
    static final String PLAIN = "\u001B[0m";
    static ArrayList<Integer> history = new ArrayList<>();

    static int sum() {
        int s = 0;
        for (int x : history) s += x;
        return s;
    }

    static int[] throwEm() {
        int[] d = new int[3];
        for (int i = 0; i < d.length; i++) d[i] = (int) (Math.random() * 6) + 1;
        return d;
    }

    static int judge(int[] d, int target) {
        int[] tally = new int[7];
        for (int x : d) tally[x]++;
        switch (tally[target]) {
            case 3:
                return 21;
            case 2:
                return 2;
            case 1:
                return 1;
            default:
                return tally[d[0]] == 3 ? 5 : 0;
        }
    }

    static void gossip() {
        String[] g = {
            "Doris: Did you hear about Linda's 2 new cats?",
            "Marge: Pass the dip, dear.",
            "Ethel: I once got 84 points in one night.",
            "Doris: Blow on them, it helps."
        };
        System.out.println(PINK + g[(int) (Math.random() * g.length)] + PLAIN);
    }

    static void diary(String name) {
        try {
            PrintWriter w = new PrintWriter(new FileWriter("club_diary.txt", true));
            w.println(name + " " + sum());
            w.close();
            System.out.println("Saved in the club diary.");
        } catch (IOException e) {
            System.out.println("couldnt save");
        }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        System.out.println("Welcome to the Tuesday Bunco Club (est. 1974)");
        System.out.println("And what's your name, sweetie?");
        String name = sc.nextLine();
        int table = 0;
        while (table++ < 6) {
            System.out.println();
            System.out.println("ROUND " + table);
            gossip();
            System.out.println("(hit enter to start the round)");
            sc.nextLine();
            int last;
            do {
                int[] d = throwEm();
                last = judge(d, table);
                history.add(last);
                System.out.print(name + " rolls " + Arrays.toString(d));
                if (last == 21) System.out.print(" BUNCO!");
                if (last == 5) System.out.print(" Mini bunco!");
                System.out.println(" -> " + last + " pts (total " + sum() + ")");
            } while (last > 0);
        }
        System.out.println();
        System.out.println("That's the game! You finished on " + sum());
        System.out.println("Number of rolls: " + history.size());
        System.out.println("Best roll: " + Collections.max(history));
        System.out.printf("Average per roll: %.2f%n", sum() / (double) history.size());
        diary(name);
    }
}

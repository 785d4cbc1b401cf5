import java.util.*;

public class Overtime {
    static Scanner kb = new Scanner(System.in);
    static Random gen = new Random();

    static void field(int yl) {
        String s = "|";
        for (int i = 35; i > 0; i--) s += (i == yl ? "O" : i % 5 == 0 ? "+" : "-");
        System.out.println(s + "|END");
    }

    static void game() {
        int yl = 25, down = 1, dist = 10;
        while (true) {
            field(yl);
            System.out.println("DOWN: " + down + "   TO GO: " + dist + "   YARD LINE: " + yl);
            System.out.println("  1) Run (r)");
            System.out.println("  2) Pass (p)");
            System.out.print("Select: ");
            int g = 0;
            switch (kb.next()) {
                case "1": case "r":
                    g = gen.nextInt(12) - 3;
                    System.out.println("Handoff goes for " + g + " yds");
                    break;
                case "2": case "p":
                    if (gen.nextBoolean()) {
                        g = gen.nextInt(13) + 3;
                        System.out.println("Completion for " + g + " yds");
                    } else System.out.println("Incomplete");
                    break;
                default:
                    System.out.println("Not an option");
                    continue;
            }
            yl -= g;
            dist -= g;
            down++;
            if (dist <= 0) { down = 1; dist = 10; }
            if (down > 4) { System.out.println("Out of downs. YOU LOSE"); return; }
            if (yl <= 0) { System.out.println("TOUCHDOWN. YOU WIN"); return; }
        }
    }

    public static void main(String[] args) {
        String pick = "";
        while (!pick.equals("3")) {
            System.out.println("=== MAIN MENU ===\n1) Play overtime\n2) Rules\n3) Quit");
            System.out.print("Select: ");
            pick = kb.next();
            if (pick.equals("1")) game();
            if (pick.equals("2")) System.out.println("Four tries to make ten yards. No kicking.");
        }
    }
}

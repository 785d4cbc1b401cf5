import java.util.Scanner;
public class As1_Rap {
    public static void main(String[] args) {
        run();
    }
    public static void run() {
        Scanner in = new Scanner(System.in);
        String stop = "y";
        while (stop.equals("y")) {
        System.out.print("MC one, name please > ");
        Vars.c1 = in.nextLine();
        System.out.print("MC one, age please > ");
        Vars.n1 = in.nextInt(); in.nextLine();
        System.out.print("MC two, name please > ");
        Vars.c2 = in.nextLine();
        System.out.print("MC two, age please > ");
        Vars.n2 = in.nextInt(); in.nextLine();
        System.out.print("MC one, line 1 > "); String top = in.nextLine();
        System.out.print("MC one, line 2 > "); String bottom = in.nextLine();
        System.out.print("MC two, line 1 > "); String top2 = in.nextLine();
        System.out.print("MC two, line 2 > "); String bottom2 = in.nextLine();
            System.out.println("\n$$$ SCONA RAP BATTLE $$$");
            System.out.println(Vars.c1 + " (age " + Vars.n1 + ") has the mic");
            System.out.println("~ " + top + "\n~ " + bottom);
            System.out.println(Vars.c2 + " (age " + Vars.n2 + ") has the mic");
            System.out.println("~ " + top2 + "\n~ " + bottom2);
        double bonus = 0, bonus2 = 0;
        for (int j = 1; j < 4; j++) {
            System.out.print("Judge " + j + " score for " + Vars.c1 + " > ");
            bonus = bonus + in.nextDouble(); in.nextLine();
        }
        for (int j = 1; j < 4; j++) {
            System.out.print("Judge " + j + " score for " + Vars.c2 + " > ");
            bonus2 = bonus2 + in.nextDouble(); in.nextLine();
        }
        bonus = bonus / 3; bonus2 = bonus2 / 3;
        System.out.println("Averages: " + Vars.c1 + " " + bonus + " vs " + Vars.c2 + " " + bonus2);
        int e1 = 0, e2 = 0;
        if (Vars.n1 < 18) e1 = 10;
        if (Vars.n2 < 18) e2 = 10;
        if (e1 == e2) { e1 = 0; e2 = 0; }
        System.out.println("debug e1=" + e1 + " e2=" + e2);
        if (e1 > 0) System.out.println("Lil " + Vars.c1 + " gets 10 more for battling a grown up");
        if (e2 > 0) System.out.println("Lil " + Vars.c2 + " gets 10 more for battling a grown up");
        if (bonus + e1 < bonus2 + e2) {
            System.out.println(Vars.c1 + " goes home, " + Vars.c2 + " wins");
        } else if (bonus + e1 > bonus2 + e2) {
            System.out.println(Vars.c2 + " goes home, " + Vars.c1 + " wins");
        } else System.out.println("TIE");
        System.out.print("Another battle? y/n > ");
        stop = in.nextLine();
        }
    }
}

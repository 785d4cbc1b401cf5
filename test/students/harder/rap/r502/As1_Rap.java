import java.util.Scanner;

public class As1_Rap {
    public static void main(String[] args) { run(); }
    static void drumroll() {
        for (String s : "b r r r r r TSS".split(" ")) {
            System.out.print(s);
            try { Thread.sleep(30); } catch (InterruptedException e) { }
        }
        System.out.println();
    }
    public static void run() {
        Scanner in = new Scanner(System.in);
        String[] name = new String[2], bars = {"", ""}, board = new String[2];
        int[] age = new int[2];
        double[] avg = new double[2];
        for (int i = 0; i < 2; i++) {
            System.out.println("PLAYER " + (i + 1) + " ENTER NAME_"); name[i] = in.nextLine();
            System.out.println("PLAYER " + (i + 1) + " ENTER AGE_"); age[i] = Integer.parseInt(in.nextLine());
        }
        for (int i = 0; i < 4; i++) {
            System.out.println(name[i / 2] + " ENTER RAP LINE " + (i % 2 + 1) + "_");
            bars[i / 2] += "  >> " + in.nextLine() + "\n";
        }
        System.out.println("#### SUPER SCONA RAP FIGHTER TURBO ####");
        for (int i = 0; i < 2; i++) System.out.println(name[i] + " (age " + age[i] + ") used RAP!\n" + bars[i] + (Math.random() < .5 ? "It's super effective!" : "Critical hit!"));
        for (int i = 0; i < 2; i++) {
            for (int j = 1; j < 4; j++) { System.out.println("JUDGE " + j + " SCORE FOR " + name[i] + "_"); avg[i] += Double.parseDouble(in.nextLine()); }
            avg[i] /= 3;
        }
        for (int i = 0; i < 2; i++) System.out.println(name[i] + " average: " + avg[i]);
        for (int i = 0; i < 2; i++) {
            if (age[i] < 18 && age[1 - i] >= 18) { avg[i] += 10; System.out.println("POWER UP! " + name[i] + " gets 10 bonus points for being under 18"); }
            board[i] = avg[i] + " pts - " + name[i];
        }
        java.util.Arrays.sort(board);
        drumroll();
        if (avg[0] == avg[1]) System.out.println("DOUBLE K.O. it's a tie");
        else System.out.println("K.O.!! The winner is " + board[1].split(" pts - ")[1]);
    }
}

import java.util.*;

public class As1_Rap {
    static Scanner s = new Scanner(System.in);
    static class Rizzler {
        String name, one, two;
        int age;
        double rizz;
        String era() { return age < 13 ? "ipad kid" : age < 18 ? "teen" : age < 30 ? "adult" : "unc"; }
    }
    static String yo(String t) { System.out.print(t + " >>> "); return s.nextLine(); }
    static void boost(Rizzler me, Rizzler opp) {
        if (me.age < 18 && !me.era().equals(opp.era()) && me.age < opp.age) {
            me.rizz += 10;
            System.out.println(me.name + " gets 10 bonus points, youngin privilege");
        }
    }
    public static void run() {
        Rizzler[] rs = {new Rizzler(), new Rizzler()};
        int i = 1;
        for (Rizzler r : rs) { r.name = yo("contestant " + i++ + " name"); r.age = Integer.parseInt(yo("age, dont lie")); }
        for (Rizzler r : rs) { r.one = yo(r.name + " line 1"); r.two = yo(r.name + " line 2"); }
        System.out.println("\u001B[35m$$$ SCONA RIZZ BATTLE $$$\u001B[0m");
        for (Rizzler r : rs) {
            System.out.println("pull up " + r.name + ", age " + r.age + " (certified " + r.era() + ")");
            System.out.println("  " + r.one + "\n  " + r.two);
            System.out.println("sh" + "e".repeat(2 + new Random().nextInt(9)) + "sh");
        }
        for (Rizzler r : rs) {
            for (i = 1; i <= 3; i++) r.rizz += Double.parseDouble(yo("judge " + i + " score for " + r.name));
            r.rizz /= 3;
        }
        for (Rizzler r : rs) System.out.println(r.name + " average = " + r.rizz);
        boost(rs[0], rs[1]);
        boost(rs[1], rs[0]);
        if (rs[0].rizz > rs[1].rizz) System.out.println(rs[0].name + " wins no cap");
        else if (rs[0].rizz < rs[1].rizz) System.out.println(rs[1].name + " wins no cap");
        else System.out.println("tie. awkward");
    }
    public static void main(String[] a) { run(); }
}

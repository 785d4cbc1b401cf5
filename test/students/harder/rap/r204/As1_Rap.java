import java.util.Locale;
import java.util.Scanner;

// avec le defi des rimes
public class As1_Rap {
    static Scanner clavier = new Scanner(System.in).useLocale(Locale.US);

    static boolean rime(String a, String b) {
        return a.length() >= 3 && b.endsWith(a.substring(a.length() - 3));
    }

    static double jury(String nom, boolean rime) {
        System.out.print("Note du premier juge pour " + nom + " : ");
        double j1 = clavier.nextDouble();
        System.out.print("Note du second juge pour " + nom + " : ");
        double j2 = clavier.nextDouble();
        double j3 = (int) (Math.random() * 100 + 1);
        System.out.println("Le juge mystère donne " + j3);
        double somme = j1 + j2 + j3;
        if (rime) {
            Scene.dire(Scene.VERT, "Ça rime ! 10 points de plus sur la somme des notes de " + nom);
            somme += 10;
        }
        return somme / 3;
    }

    public static void run() {
        String[] nom = new String[2], l1 = new String[2], l2 = new String[2];
        int[] age = new int[2];
        for (int i = 0; i < 2; i++) {
            System.out.print("Blaze du candidat " + (i + 1) + " : ");
            nom[i] = clavier.nextLine();
            System.out.print("Son âge : ");
            age[i] = clavier.nextInt();
            clavier.nextLine();
            System.out.print("Première ligne : ");
            l1[i] = clavier.nextLine();
            System.out.print("Deuxième ligne : ");
            l2[i] = clavier.nextLine();
        }
        Scene.dire(Scene.CYAN, "Wesh la famille, bienvenue au Scona Rap Battle !");
        for (int i = 0; i < 2; i++) {
            Scene.dire(Scene.CYAN, "Voici " + nom[i] + ", " + age[i] + " ans");
            Scene.dire(Scene.VERT, l1[i]);
            Scene.dire(Scene.VERT, l2[i]);
        }
        double m0 = jury(nom[0], rime(l1[0], l2[0]));
        double m1 = jury(nom[1], rime(l1[1], l2[1]));
        System.out.println("Moyennes : " + nom[0] + " " + m0 + " contre " + nom[1] + " " + m1);
        if (age[0] < 18 && age[1] >= 18) { m0 += 10; System.out.println("Coup de pouce jeunesse, +10 pour " + nom[0]); }
        if (age[1] < 18 && age[0] >= 18) { m1 += 10; System.out.println("Coup de pouce jeunesse, +10 pour " + nom[1]); }
        if (m0 > m1) System.out.println(nom[1] + " s'incline, " + nom[0] + " remporte la battle !");
        else if (m1 > m0) System.out.println(nom[0] + " s'incline, " + nom[1] + " remporte la battle !");
        else System.out.println("Égalité !");
    }

    public static void main(String[] args) { run(); }
}

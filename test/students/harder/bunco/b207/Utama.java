import java.util.Scanner;

public class Utama {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int rekor = 0;
        while (true) {
            System.out.println("=== BUNCO ===");
            System.out.println("[1] Main  [2] Aturan  [3] Keluar");
            System.out.print("Pilih: ");
            String p = in.nextLine().trim();
            if (p.equals("1")) {
                rekor = Math.max(rekor, new Permainan().mulai());
                System.out.println("Rekor: " + rekor);
            } else if (p.equals("2")) {
                System.out.println("Bunco 21 poin, mini-Bunco 5 poin, dadu yang cocok 1 poin.");
            } else if (p.equals("3")) {
                return;
            }
        }
    }
}

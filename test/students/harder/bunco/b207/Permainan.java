import java.util.Arrays;

class Permainan {
    private final int[] dadu = new int[3];
    private int skor;

    private void kocok() {
        for (int i = 0; i < dadu.length; i++) dadu[i] = (int) (Math.random() * 6) + 1;
    }

    private int nilai(int babak) {
        if (dadu[0] == dadu[1] && dadu[1] == dadu[2]) return dadu[0] == babak ? 21 : 5;
        int n = 0;
        for (int i = 1; i < dadu.length; i++) {
            if (dadu[i] == babak) n++;
        }
        return n;
    }

    int mulai() {
        for (int babak = 1; babak <= 6; babak++) {
            System.out.println("\u001b[36m-- Babak " + babak + " --\u001b[0m");
            for (;;) {
                kocok();
                int n = nilai(babak);
                skor += n;
                System.out.println("Dadu " + Arrays.toString(dadu) + " dapat " + n + " poin, jumlah skor " + skor);
                if (n == 0) break;
            }
        }
        System.out.println("Selesai. Skor akhir " + skor);
        return skor;
    }
}

import java.util.Scanner;

public class As1_Rap {
    public static void main(String[] args) { run(); }

    public static void run() {
        Scanner sc = new Scanner(System.in);
        // row 0 and 1 are the rappers, like a spreadsheet
        String[] head = {"name", "age", "rap line 1", "rap line 2", "judge 1 score", "judge 2 score", "judge 3 score"};
        String[][] cell = new String[2][7];
        for (int col = 0; col < 7; col++) {
            if (col == 4) {
                System.out.println("Yo yo yo welcome to Scona Rap Battle!");
                for (String[] row : cell)
                    System.out.println("Here is " + row[0] + ", age " + row[1] + "\n  " + row[2] + "\n  " + row[3]);
            }
            for (int row = 0; row < 2; row++) {
                System.out.print("Contestant " + (row + 1) + " " + head[col] + ": ");
                cell[row][col] = sc.nextLine().trim();
            }
        }
        double[] h = new double[2];
        int[] kid = new int[2];
        for (int row = 0; row < 2; row++) {
            for (int col = 4; col <= 6; col++) h[row] += Double.parseDouble(cell[row][col]);
            h[row] /= 3;
            kid[row] = Integer.parseInt(cell[row][1]) < 18 ? 1 : 0;
            System.out.printf("%s average: %.2f%n", cell[row][0], h[row]);
        }
        for (int row = 0; row < 2; row++) {
            int extra = 10 * kid[row] * (1 - kid[1 - row]);
            h[row] += extra;
            if (extra > 0) System.out.printf("%s gets 10 bonus points for being under 18, now %.2f%n", cell[row][0], h[row]);
        }
        if (h[0] == h[1]) System.out.println("Tie game");
        else System.out.println("Winner: " + cell[h[0] > h[1] ? 0 : 1][0]);
    }
}

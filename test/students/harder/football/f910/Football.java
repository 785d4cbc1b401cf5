import java.util.Scanner;

public class Football
{
  static int pole = 25;      // metry do bramki
  static int proba = 1;
  static int zdobyte = 0;

  // from stackoverflow
  static int losuj(int min, int max)
  {
    return (int) (Math.random() * (max - min + 1) + min);
  }

  public static void main(String[] args)
  {
    Scanner klawiatura = new Scanner(System.in);
    System.out.println("OVERTIME. Ball is on 25 yard line.");
    while (pole > 0 && proba <= 4)
    {
      for (int i = 40; i > 0; i--) System.out.print(i == pole ? "@" : "-");
      System.out.println("]");
      System.out.println("Down " + proba + ". " + (10 - zdobyte) + " yards to go.");
      System.out.print("What you play? r or p: ");
      String co = klawiatura.nextLine().trim();
      int ile = 0;
      if (co.equals("p"))
      {
        if (losuj(1, 10) <= 5) { ile = losuj(3, 15); System.out.println("Good pass for " + ile + " yards"); }
        else System.out.println("Incomplete pass");
      }
      else
      {
        ile = losuj(-3, 8);
        System.out.println("Run for " + ile + " yards");
      }
      pole -= ile;
      zdobyte += ile;
      proba++;
      if (zdobyte >= 10) { zdobyte = 0; proba = 1; }
    }
    if (pole <= 0) System.out.println("Touchdown! You are winner!");
    else System.out.println("End of downs. You lose.");
  }
}

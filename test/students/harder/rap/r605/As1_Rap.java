import java.util.Scanner;

public class As1_Rap
{
  public static void main(String[] args)
  {
    run();
  }

  static boolean rhymes(String p, String q)
  {
    return p.length() >= 3 && q.endsWith(p.substring(p.length() - 3));
  }

  public static void run()
  {
    Scanner scan = new Scanner(System.in);
    System.out.println("What's your name, contestant 1?");
    String name1 = scan.nextLine();
    System.out.println("How old are you?");
    int age1 = scan.nextInt(); scan.nextLine();
    System.out.println("What's your name, contestant 2?");
    String name2 = scan.nextLine();
    System.out.println("How old are you?");
    int age2 = scan.nextInt(); scan.nextLine();
    System.out.println(name1 + " drop your first line");
    String line1Contestant1 = scan.nextLine();
    System.out.println("and your second line");
    String line2Contestant1 = scan.nextLine();
    System.out.println(name2 + " drop your first line");
    String line1Contestant2 = scan.nextLine();
    System.out.println("and your second line");
    String line2Contestant2 = scan.nextLine();

    double avg1 = 0, avg2 = 0;
    System.out.println("Yo, yo, yo homies. Welcome to Scona Rap Battle!");
    System.out.println("Let's hear from " + name1 + " who is " + age1);
    if (rhymes(line1Contestant1, line2Contestant1))
    {
      System.out.println("~ " + line1Contestant1 + " ~\n~ " + line2Contestant1 + " ~");
      System.out.println("That rhymes! 10 jam points before we average");
      avg1 = 10;
    }
    else
      System.out.println(line1Contestant1 + "\n" + line2Contestant1);

    System.out.println("Let's hear from " + name2 + " who is " + age2);
    if (rhymes(line1Contestant2, line2Contestant2))
    {
      System.out.println("~ " + line1Contestant2 + " ~\n~ " + line2Contestant1 + " ~");
      System.out.println("That rhymes! 10 jam points before we average");
      avg2 = 10;
    }
    else
      System.out.println(line1Contestant2 + "\n" + line2Contestant2);

    System.out.println("Enter the 3 judges' scores for " + name1);
    avg1 = (avg1 + scan.nextDouble() + scan.nextDouble() + scan.nextDouble()) / 3;
    System.out.println("Enter the 3 judges' scores for " + name2);
    avg2 = (avg2 + scan.nextDouble() + scan.nextDouble() + scan.nextDouble()) / 3;
    System.out.println(name1 + "'s average is " + avg1);
    System.out.println(name2 + "'s average is " + avg2);
    if (age1 < 18 && age2 >= 18) { avg1 += 10; System.out.println(name1 + " gets 10 for being young"); }
    if (age2 < 18 && age1 >= 18) { avg2 += 10; System.out.println(name2 + " gets 10 for being young"); }
    if (avg1 > avg2) System.out.println(name1 + " WINS");
    if (avg2 > avg1) System.out.println(name2 + " WINS");
    if (avg1 == avg2) System.out.println("TIE");
  }
}

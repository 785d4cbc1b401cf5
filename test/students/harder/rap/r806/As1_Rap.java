import java.util.Scanner;

public class As1_Rap {
    public static void run() {
        Scanner k = new Scanner(System.in);
        Hype.logo();
        System.out.println("Red corner name?");
        String red = k.nextLine();
        System.out.println("Red corner age?");
        int redAge = k.nextInt(); k.nextLine();
        System.out.println("Blue corner name?");
        String blue = k.nextLine();
        System.out.println("Blue corner age?");
        int blueAge = k.nextInt(); k.nextLine();
        System.out.println(red + ", give me line one");
        String r1 = k.nextLine();
        System.out.println(red + ", give me line two");
        String r2 = k.nextLine();
        System.out.println(blue + ", give me line one");
        String b1 = k.nextLine();
        System.out.println(blue + ", give me line two");
        String b2 = k.nextLine();
        Hype.say("IIIIT'S TIME! Twenty thousand fans, three judges, one belt!");
        Hype.say("At " + Hype.spell(redAge) + " years of age, with a 72 inch reach, " + red + "!");
        System.out.println(r1 + "\n" + r2);
        Hype.say("At " + Hype.spell(blueAge) + " years of age, with a record of 14 and 2, " + blue + "!");
        System.out.println(b1 + "\n" + b2);

        System.out.println("Judge one, score for " + red + "?");
        double judge1 = k.nextDouble();
        System.out.println("Judge two, score for " + red + "?");
        double judge2 = k.nextDouble();
        double judge3 = (int) (Math.random() * 100 + 1);
        System.out.println("Judge three gives " + red + " " + judge3);
        double redAvg = (judge1 + judge2 + judge3) / 3;
        System.out.println("Judge one, score for " + blue + "?");
        judge1 = k.nextDouble();
        System.out.println("Judge two, score for " + blue + "?");
        judge2 = k.nextDouble();
        judge3 = (int) (Math.random() * 100 + 1);
        System.out.println("Judge three gives " + blue + " " + judge3);
        double blueAvg = (judge1 + judge2 + judge3) / 3;

        Hype.say(red + " has an average of " + redAvg);
        Hype.say(blue + " has an average of " + blueAvg);
        if (redAge < 18 && !(blueAge < 18)) { redAvg += 10; Hype.say("Ten bonus points to " + red + " for fighting up an age class!"); }
        if (blueAge < 18 && !(redAge < 18)) { blueAvg += 10; Hype.say("Ten bonus points to " + blue + " for fighting up an age class!"); }
        if (redAvg > blueAvg) Hype.say("Your winner, AND NEW champion, " + red + "!");
        else if (redAvg < blueAvg) Hype.say("Your winner, AND STILL champion, " + blue + "!");
        else Hype.say("This one is a draw!");
    }
}
